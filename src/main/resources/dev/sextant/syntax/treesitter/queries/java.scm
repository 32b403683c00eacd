; The lexer finds the comments and strings, and the grammar sees none.

(class_declaration name: (identifier) @class) @extent
(record_declaration name: (identifier) @class) @extent
(interface_declaration name: (identifier) @interface) @extent
(annotation_type_declaration name: (identifier) @interface) @extent
(enum_declaration name: (identifier) @enum) @extent
(enum_constant name: (identifier) @enumerator) @extent
(object_creation_expression (class_body) @members)
(enum_constant body: (class_body) @members)

(method_declaration name: (identifier) @method body: (block)) @extent
(method_declaration name: (identifier) @method !body) @declaration
(annotation_type_element_declaration name: (identifier) @method) @declaration
(constructor_declaration name: (identifier) @method) @extent
(compact_constructor_declaration name: (identifier) @method) @extent

(field_declaration declarator: (variable_declarator name: (identifier) @member)) @extent
(constant_declaration declarator: (variable_declarator name: (identifier) @member)) @extent
(record_declaration parameters: (formal_parameters (formal_parameter name: (identifier) @member)))
(record_declaration parameters: (formal_parameters (spread_parameter (variable_declarator name: (identifier) @member))))

(formal_parameter name: (identifier) @argument)
(spread_parameter (variable_declarator name: (identifier) @argument))
(catch_formal_parameter name: (identifier) @argument)
(lambda_expression parameters: (identifier) @argument)
(inferred_parameters (identifier) @argument)

(variable_declarator name: (identifier) @variable @late)
(resource name: (identifier) @variable @late)
(enhanced_for_statement name: (identifier) @variable value: (_) @late)
(instanceof_expression name: (identifier) @variable @late)
(type_pattern (identifier) @variable @late)
(record_pattern_component (identifier) @variable @late)
(labeled_statement (identifier) @label)

(lambda_expression) @lambda
[(block) (switch_block) (switch_rule) (for_statement) (enhanced_for_statement) (catch_clause)
 (try_with_resources_statement)] @block

;; Uses
[(this) (super) (true) (false) (null_literal) (void_type) (boolean_type)] @keyword
(method_invocation name: (identifier) @nonlocal)
(element_value_pair key: (identifier) @key)
(break_statement (identifier) @goto)
(continue_statement (identifier) @goto)
((identifier) @word (#match? @word ".*[$].*"))
