; What JavaScript and TypeScript share. It is read after the language's own file.

[(comment) (hash_bang_line)] @comment
[(string) (template_string) (regex)] @string
(template_substitution) @code

(variable_declarator
  name: [(identifier) @foreign
         (object_pattern [(shorthand_property_identifier_pattern) @foreign (pair_pattern value: (identifier) @foreign)])]
  value: [(call_expression function: (identifier) @test)
          (member_expression object: (call_expression function: (identifier) @test))]
  (#match? @test "require"))

(class_declaration name: (_) @class) @extent
(class name: (_) @class) @extent
(variable_declarator name: (identifier) @class value: (class !name)) @extent
(class body: (_) @members)

(function_declaration name: (identifier) @function) @extent
(generator_function_declaration name: (identifier) @function) @extent
(method_definition name: [(property_identifier) (private_property_identifier)] @method) @extent
(variable_declarator
  name: (identifier) @function value: [(arrow_function) (function_expression) (generator_function)]) @extent
(pair key: (property_identifier) @method value: [(arrow_function) (function_expression) (generator_function)]) @extent
(variable_declarator name: (identifier) @prefix value: [(object) @extent (call_expression arguments: (arguments . (object) @extent))])
(pair key: (property_identifier) @prefix value: (object) @extent)
(assignment_expression
  left: [(identifier) @prefix (member_expression property: (_) @prefix)] right: (object) @extent
  (#match? @prefix "(?!(exports|prototype)$).*"))
(assignment_expression
  left: (member_expression object: (identifier) @owner property: (_) @test) right: (object) @extent
  (#match? @test "prototype"))

(assignment_expression
  left: (member_expression object: (_) @test property: (property_identifier) @function.global)
  right: [(arrow_function) (function_expression) (generator_function)]
  (#match? @test "(module\\.)?exports|window|globalThis")) @extent
(assignment_expression
  left: (member_expression object: (identifier) @test property: (property_identifier) @unbound)
  (#match? @test "module"))
(assignment_expression
  left: (member_expression object: (identifier) @test property: (property_identifier) @variable.global)
  (#match? @test "exports")) @extent
(assignment_expression
  left: (member_expression
    object: (member_expression object: (identifier) @owner property: (_) @test) property: (property_identifier) @method)
  right: [(arrow_function) (function_expression) (generator_function)]
  (#match? @test "prototype")) @extent
(assignment_expression
  left: (member_expression object: [(identifier) @owner (member_expression property: (_) @owner)] property: (property_identifier) @method)
  right: [(arrow_function) (function_expression) (generator_function)]) @extent
(assignment_expression left: (member_expression object: (this) property: (property_identifier) @member.once)) @extent

; A function expression's own name counts where nothing else names it.
(assignment_expression left: (_) @test right: (function_expression name: (identifier) @function) @extent
  (#match? @test "module\\.exports"))
(arguments (function_expression name: (identifier) @function) @extent)
(return_statement (function_expression name: (identifier) @function) @extent)
(parenthesized_expression (function_expression name: (identifier) @function) @extent)

(arrow_function parameter: (identifier) @argument)
(catch_clause parameter: (identifier) @argument)
(variable_declaration (variable_declarator name: (identifier) @variable.hoisted) @extent)
(variable_declarator name: (identifier) @variable) @extent
(for_in_statement kind: "var" left: (identifier) @variable.hoisted)
(for_in_statement kind: _ left: (identifier) @variable)
(assignment_expression
  left: [(array_pattern (identifier) @unbound)
         (object_pattern [(shorthand_property_identifier_pattern) @unbound (pair_pattern value: (identifier) @unbound)])])
(shorthand_property_identifier_pattern) @variable
(pair_pattern value: (identifier) @variable)
(array_pattern (identifier) @variable)
(rest_pattern (identifier) @variable)
(assignment_pattern left: (identifier) @variable)
(formal_parameters) @parameters
(labeled_statement label: (_) @label)

[(arrow_function) (function_expression) (generator_function) (method_definition)] @lambda
[(for_statement) (for_in_statement) (catch_clause) (switch_body) (class_static_block)] @block
(statement_block (statement_block) @block)
(if_statement (statement_block) @block)
(else_clause (statement_block) @block)
(while_statement (statement_block) @block)
(do_statement (statement_block) @block)
(try_statement (statement_block) @block)
(finally_clause (statement_block) @block)
(switch_case (statement_block) @block)
(for_statement (statement_block) @block)
(for_in_statement (statement_block) @block)

;; Uses
[(this) (super) (true) (false) (null) (undefined)] @keyword
(pair key: (property_identifier) @key)
(pair_pattern key: (property_identifier) @key)
(statement_identifier) @goto
([(identifier) (property_identifier)] @word (#match? @word ".*[$].*"))
