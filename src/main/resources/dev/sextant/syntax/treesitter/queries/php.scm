(comment) @comment
[(string) (encapsed_string) (heredoc) (nowdoc) (shell_command_expression) (text)] @string
(encapsed_string
  [(variable_name) (dynamic_variable_name) (member_access_expression) (member_call_expression) (subscript_expression)] @code)
(heredoc_body
  [(variable_name) (dynamic_variable_name) (member_access_expression) (member_call_expression) (subscript_expression)] @code)

(class_declaration name: (name) @class) @extent
(trait_declaration name: (name) @class) @extent
(interface_declaration name: (name) @interface) @extent
(enum_declaration name: (name) @enum) @extent
(enum_case name: (name) @enumerator) @extent
(anonymous_class (declaration_list) @members)

(function_definition name: (name) @function.global) @extent
(method_declaration name: (name) @method body: (_)) @extent
(method_declaration name: (name) @method) @declaration

(const_element . (name) @variable) @extent
(property_element name: (variable_name (name) @member)) @extent
(property_promotion_parameter name: (variable_name (name) @member))
(simple_parameter name: (variable_name (name) @argument))
(variadic_parameter name: (variable_name (name) @argument))

(global_declaration (variable_name (name) @foreign))
(anonymous_function_use_clause [(variable_name (name) @foreign) (by_ref (variable_name (name) @foreign))])
(static_variable_declaration name: (variable_name (name) @variable.hoisted))
(assignment_expression left: (variable_name (name) @variable.hoisted)) @extent
(reference_assignment_expression left: (variable_name (name) @variable.hoisted)) @extent
(list_literal (variable_name (name) @variable.hoisted))
(catch_clause name: (variable_name (name) @variable.hoisted))
(foreach_statement "as"
  [(variable_name (name) @variable.hoisted)
   (by_ref (variable_name (name) @variable.hoisted))
   (pair (variable_name (name) @variable.hoisted))])

[(anonymous_function) (arrow_function)] @lambda

;; Uses
[(null) (boolean) (php_tag)] @keyword
(function_call_expression function: (name) @nonlocal)
(named_type) @nonlocal
(argument name: (name) @key)
