local json = require("json")
local Box = {}
//    ^ static variable
limit = 3
//<- variable
local function clamp(value, ...)
//             ^ static function
//                   ^ argument
  local value = value -- value
//      ^ local ^ means argument 1
//                       ^ comment
  for index, row in ipairs(rows) do use(index, row) end
//    ^ local                           ^ means local 1
//           ^ local                           ^ means local 1
  for step = 1, 3 do limit = step end
//    ^ local        ^ free  ^ means local 1
  if value then local low = 1 else use(low) end
//   ^ means local 2  ^ local          ^ free
  repeat local done = true until done
//             ^ local           ^ means local 1
  goto finish
//     ^ means label 1
  ::finish::
//  ^ label
  return { value = value, run = function(task) return task end }
//^ in clamp()     ^ means local 2       ^ argument   ^ means argument 1
//         ^ free member  ^ method             ^ in run()
end
function Box.new(side) return "side" .. side end
//       ^ free in Box ^ in new()       ^ means argument 1
//           ^ method in Box   ^ string
//               ^ argument
function Box:area() return self:new(nil), [[side]] end
//       ^ free in Box          ^ means method 1
//           ^ method in Box        ^ keyword
//                  ^ in area()             ^ string
Box.reset = function() end
//<- free in Box
//  ^ method in Box
local twice = function(n) return n end
//    ^ static function   ^ in twice()
//                     ^ argument
//                               ^ means argument 1
function report() end
//       ^ function
