require "set"
LIMIT = 3
//<- variable
module Shop
//     ^ namespace
  class Box < Shape
//      ^ class in Shop
    attr_reader :side, :tone
//               ^ member in Shop::Box
//                      ^ member in Shop::Box
    def initialize(side, scale = 1, *rest, key:, &block)
//      ^ method in Shop::Box        ^ argument   ^ argument
//                 ^ argument              ^ argument
//                       ^ argument
      @side = side
//     ^ means member 1
//            ^ means argument 2
      @count ||= 0
//     ^ member in Shop::Box
      low, high = bounds(key: key)
//    ^ local            ^ free member in Shop::Box
//         ^ local            ^ means argument 1
      rest.each { |row| low = row; inner = "side #{row}" }
//    ^ means argument 1      ^ means argument 1   ^ means argument 1
//                 ^ argument      ^ local  ^ string
//                      ^ means local 1
      use(inner, @count, high) if empty?
//        ^ free in Shop::Box     ^ means method 1
//                ^ means member 1
//                       ^ means local 1
    rescue Error => error
//                  ^ local
      use(error, /side/, %w[a b], nil) # side
//        ^ means local 1         ^ keyword
//                ^ string               ^ comment
    end
    def self.unit = new(1)
//           ^ method in Shop::Box
    def empty? = side.zero?
//      ^ method in Shop::Box
//               ^ means member 1
    def ==(other) = true
//      ^ method in Shop::Box
//         ^ argument
    alias blank empty?
//        ^ method in Shop::Box
//              ^ free in Shop::Box
  end
end
class Shop::Crate
//    ^ free in Shop::Crate
//          ^ class in Shop
  def pack
//    ^ method in Shop::Crate
    <<~TEXT
      def hidden; #{LIMIT} end
//                  ^ free in Shop::Crate
    TEXT
  end
end
