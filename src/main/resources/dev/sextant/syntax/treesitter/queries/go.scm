(comment) @comment
[(interpreted_string_literal) (raw_string_literal) (rune_literal)] @string

(type_spec name: (type_identifier) @struct type: (struct_type)) @extent
(type_spec name: (type_identifier) @interface type: (interface_type)) @extent
(type_spec name: (type_identifier) @typedef) @extent
(type_alias name: (type_identifier) @typedef) @extent
(struct_type) @members
(interface_type) @members

(function_declaration name: (identifier) @function body: (_)) @extent
(function_declaration name: (identifier) @function) @declaration
(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @owner)) name: (_) @method) @extent
(method_elem name: (_) @method) @declaration

(field_declaration name: (_) @member) @extent
(field_declaration !name type: [
  (type_identifier) @member
  (qualified_type name: (_) @member)
  (generic_type type: [(type_identifier) @member (qualified_type name: (_) @member)])]) @extent
(parameter_declaration name: (_) @argument)
(variadic_parameter_declaration name: (_) @argument)
(const_spec name: (identifier) @variable) @extent @late
(var_spec name: (identifier) @variable) @extent @late
(short_var_declaration left: (expression_list (identifier) @variable.once)) @late
(range_clause left: (expression_list (identifier) @variable) ":=") @late
(receive_statement left: (expression_list (identifier) @variable) ":=") @late
(type_switch_statement alias: (expression_list (identifier) @variable) value: (_) @late)
(labeled_statement label: (_) @label)

[(func_literal) (function_type)] @lambda
[(if_statement) (for_statement) (expression_switch_statement) (type_switch_statement) (expression_case) (type_case)
 (default_case) (communication_case)] @block
; A function's body shares the scope of its arguments.
(statement_list (block) @block)
(if_statement (block) @block)
(for_statement body: (block) @block)

;; Uses
[(nil) (true) (false) (iota)] @keyword
(label_name) @goto
(field_declaration !name type: [
  (type_identifier) @borrowed
  (qualified_type name: (_) @borrowed)
  (generic_type type: [(type_identifier) @borrowed (qualified_type name: (_) @borrowed)])])
(composite_literal
  type: [(type_identifier) (qualified_type) (generic_type) (struct_type)]
  body: (literal_value (keyed_element . (literal_element (identifier) @key))))
(literal_element (literal_value (keyed_element . (literal_element (identifier) @key))))
