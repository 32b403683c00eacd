[(comment) (uninterpreted)] @comment
[(string) (regex) (subshell) (character) (heredoc_body) (string_array) (delimited_symbol)] @string
(interpolation) @code

(module name: [(constant) @module (scope_resolution scope: (_) @owner name: (_) @module)]) @extent
(class name: [(constant) @class (scope_resolution scope: (_) @owner name: (_) @class)]) @extent
(class name: (scope_resolution !scope name: (_) @class)) @extent
(method name: (_) @function.global) @extent
(singleton_method name: (_) @method) @extent
(alias name: (_) @function.global) @extent
(call !receiver method: (identifier) @test arguments: (argument_list . (simple_symbol) @function.global)
  (#match? @test "alias_method|define_method")) @extent
(call !receiver method: (identifier) @test arguments: (argument_list (simple_symbol) @member)
  (#match? @test "attr_(reader|writer|accessor)"))

(method_parameters (identifier) @argument)
(block_parameters (identifier) @argument)
(lambda_parameters (identifier) @argument)
(destructured_parameter (identifier) @argument)
(optional_parameter name: (identifier) @argument)
(keyword_parameter name: (identifier) @argument)
(splat_parameter name: (identifier) @argument)
(hash_splat_parameter name: (identifier) @argument)
(block_parameter name: (identifier) @argument)

(assignment left: (constant) @variable.hoisted) @extent
(assignment
  left: [(identifier) @variable.assigned @late
         (instance_variable) @member.once
         (class_variable) @member.once]) @extent
(operator_assignment
  left: [(identifier) @variable.assigned @late
         (instance_variable) @member.once
         (class_variable) @member.once]) @extent
(left_assignment_list [(identifier) @variable.assigned @late (instance_variable) @member.once])
(rest_assignment (identifier) @variable.assigned @late)
(exception_variable (identifier) @variable.assigned @late)
(for pattern: (identifier) @variable.assigned @late)

[(block) (do_block)] @block
(lambda) @block

;; Uses
[(self) (super) (true) (false)] @keyword
[(instance_variable) (class_variable)] @own
[(hash_key_symbol) (simple_symbol)] @key
(call method: (identifier) @nonlocal)
(call method: (identifier) @word (#match? @word ".*[?!]"))
