[(comment) (block_comment)] @comment
[(string) (interpolated_string) (character_literal)] @string
(interpolation) @code

(class_definition name: (_) @class) @extent
(object_definition name: (_) @class) @extent
(package_object name: (_) @namespace) @extent
(trait_definition name: (_) @interface) @extent
(enum_definition name: (_) @enum) @extent
(simple_enum_case name: (_) @enumerator) @extent
(full_enum_case name: (_) @class) @extent
(type_definition name: (_) @typedef) @extent
(instance_expression (template_body) @members)
(given_definition body: (with_template_body) @members)

(function_definition name: (_) @function) @extent
(function_declaration name: (_) @function) @declaration

(class_parameter name: (_) @member) @extent
(parameter name: (_) @argument)
(binding name: (_) @argument)
(lambda_expression parameters: (identifier) @argument)
(val_definition pattern: (identifier) @variable) @extent
(var_definition pattern: (identifier) @variable) @extent
(val_declaration name: (identifier) @variable) @declaration
(var_declaration name: (identifier) @variable) @declaration
(given_definition name: (identifier) @variable) @extent
(identifiers (identifier) @variable)

; In a pattern, a name with a capital is a constant.
([(enumerator . (identifier) @variable)
  (tuple_pattern (identifier) @variable)
  (case_clause pattern: (identifier) @variable)
  (case_class_pattern pattern: (identifier) @variable)
  (typed_pattern pattern: (identifier) @variable)
  (capture_pattern name: (identifier) @variable)
  (infix_pattern left: (identifier) @variable)
  (infix_pattern right: (identifier) @variable)]
 (#match? @variable "[a-z].*"))
(enumerator) @late

(lambda_expression) @lambda
[(block) (indented_block) (case_clause) (for_expression)] @block

;; Uses
(null_literal) @keyword
((identifier) @keyword (#match? @keyword "this|super"))
(arguments (assignment_expression left: (identifier) @key))
