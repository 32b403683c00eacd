(comment) @comment
[(string) (raw_string) (ansi_c_string) (heredoc_body)] @string
[(simple_expansion) (expansion) (command_substitution) (arithmetic_expansion)] @code

(function_definition name: (word) @function.global @qualified) @extent

; An assignment before a command is only that command's environment.
(command (variable_assignment name: (variable_name) @unbound))
(declaration_command ["local" "declare" "typeset"] (variable_assignment name: (variable_name) @variable.once @late))
(declaration_command ["local" "declare" "typeset"] (variable_name) @variable.once @late)
(variable_assignment name: (variable_name) @variable.global) @extent
(for_statement variable: (variable_name) @variable.global)

;; Uses
(word) @nonlocal
(command_name (word) @qualified (#match? @qualified "[A-Za-z_][\\w:.-]*"))
