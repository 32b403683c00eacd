[(comment) (multiline_comment) (shebang_line)] @comment
[(line_string_literal) (multi_line_string_literal) (raw_string_literal) (regex_literal)] @string
(interpolated_expression) @code

(class_declaration declaration_kind: "struct" name: (type_identifier) @struct) @extent
(class_declaration declaration_kind: "enum" name: (type_identifier) @enum) @extent
(class_declaration name: (type_identifier) @class) @extent
(class_declaration declaration_kind: "extension" name: (user_type) @owner) @extent
(protocol_declaration name: (type_identifier) @interface) @extent
(typealias_declaration name: (type_identifier) @typedef) @extent
(associatedtype_declaration name: (type_identifier) @typedef) @extent
(enum_entry name: (simple_identifier) @enumerator)

(function_declaration "func" . _ @function) @extent
(protocol_function_declaration "func" . _ @function) @declaration
(init_declaration "init" @method body: (_)) @extent
(init_declaration "init" @method) @declaration
(deinit_declaration "deinit" @method) @extent

(parameter name: (simple_identifier) @argument)
(lambda_parameter name: (simple_identifier) @argument)
(property_declaration name: (pattern bound_identifier: (_) @variable)) @extent @late
(property_declaration name: (pattern (pattern (simple_identifier) @variable))) @late
(for_statement item: (pattern (pattern (simple_identifier) @variable)))
(pattern bound_identifier: (_) @variable)
(pattern (value_binding_pattern) (pattern (simple_identifier) @variable))
(guard_statement bound_identifier: (_) @variable (else) @late)
(if_statement bound_identifier: (_) @variable . "=" . (_) @late)
(if_statement bound_identifier: (_) @variable @late)
(while_statement bound_identifier: (_) @variable @late)

[(lambda_literal) (computed_property) (subscript_declaration)] @lambda
[(statements) (for_statement) (if_statement) (while_statement) (switch_entry) (catch_block)] @block

;; Uses
[(else) (throws) (catch_keyword) (default_keyword) (where_keyword) (throw_keyword)] @keyword
(value_argument_label) @key
(parameter external_name: (_) @key)
(simple_identifier) @identifier
