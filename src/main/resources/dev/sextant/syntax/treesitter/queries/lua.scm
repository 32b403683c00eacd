[(comment) (shebang)] @comment
(string) @string

(local_variable_declaration
  (variable_list . (variable name: (identifier) @foreign))
  (expression_list . (_) @test)
  (#match? @test "require\\b.*"))

(local_function_definition_statement name: (identifier) @function) @extent @private
(function_definition_statement name: (identifier) @function.global) @extent
(function_definition_statement name: (variable table: (_) @owner . (identifier) @method)) @extent
(local_variable_declaration
  (variable_list . (variable name: (identifier) @function))
  (expression_list . (function_definition))) @extent @private
(variable_assignment
  (variable_list . (variable name: (identifier) @function.global))
  (expression_list . (function_definition))) @extent
(variable_assignment
  (variable_list . (variable table: (_) @owner . field: (identifier) @method))
  (expression_list . (function_definition))) @extent
(field . key: (identifier) @method value: (function_definition)) @extent

(parameter_list name: (identifier) @argument)
(local_variable_declaration (variable_list (variable name: (identifier) @variable))) @extent @late @private
(for_generic_statement left: (variable_list (identifier) @variable) right: (_) @late)
(for_numeric_statement name: (identifier) @variable)
(variable_assignment (variable_list (variable name: (identifier) @variable.global))) @extent
(label_statement name: (identifier) @label)

(function_definition) @lambda
[(for_generic_statement) (for_numeric_statement) (while_statement) (repeat_statement) (do_statement) (elseif_clause)
 (else_clause)] @block
(if_statement consequence: (block) @block)

;; Uses
[(nil) (true) (false) (break_statement)] @keyword
(field . key: (identifier) @key)
(goto_statement name: (identifier) @goto)
