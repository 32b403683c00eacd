[(line_comment) (block_comment)] @comment
[(string_literal) (raw_string_literal) (char_literal)] @string
(macro_invocation macro: (_) @test (token_tree (string_literal) @format)
  (#match? @test ".*(format|print|write|panic|assert|unreachable|unimplemented|todo|trace|debug|info|warn|error|bail|anyhow).*"))

(mod_item name: (identifier) @namespace body: (_)) @extent
(mod_item name: (identifier) @namespace) @declaration
(struct_item name: (_) @struct) @extent
(union_item name: (_) @union) @extent
(enum_item name: (_) @enum) @extent
(enum_variant name: (_) @enumerator) @extent
(trait_item name: (_) @interface) @extent
(type_item name: (_) @typedef) @extent
(associated_type name: (_) @typedef) @declaration
(macro_definition name: (_) @macro) @extent
(impl_item
  type: [(type_identifier) @owner
         (primitive_type) @owner
         (generic_type type: (_) @owner)
         (scoped_type_identifier name: (_) @owner)
         (reference_type type: (_) @owner)
         (pointer_type type: (_) @owner)
         (array_type element: (_) @owner)
         (dynamic_type trait: (_) @owner)
         (tuple_type) @owner
         (unit_type) @owner]) @extent

(function_item name: (identifier) @function) @extent
(function_signature_item name: (identifier) @function) @declaration

(field_declaration name: (_) @member) @extent
(const_item name: (identifier) @variable) @extent
(static_item name: (identifier) @variable) @extent
(shorthand_field_identifier) @variable

; In a pattern, a name with a capital is a constant or a variant.
([(let_declaration pattern: (identifier) @variable)
  (let_condition pattern: (identifier) @variable)
  (for_expression pattern: (identifier) @variable)
  (parameter pattern: (identifier) @variable)
  (closure_parameters (identifier) @variable)
  (match_pattern . (identifier) @variable)
  (tuple_pattern (identifier) @variable)
  (tuple_struct_pattern (identifier) @variable)
  (slice_pattern (identifier) @variable)
  (field_pattern pattern: (identifier) @variable)
  (ref_pattern (identifier) @variable)
  (mut_pattern (identifier) @variable)
  (reference_pattern (identifier) @variable)
  (captured_pattern (identifier) @variable)]
 (#match? @variable "[^A-Z].*"))
[(parameters) (closure_parameters)] @parameters
[(let_declaration) (let_condition)] @late
(for_expression pattern: (_) @late value: (_) @late)

[(closure_expression) (function_type)] @lambda
[(block) (match_arm) (for_expression) (while_expression)] @block
(if_expression condition: [(let_condition) (let_chain)] @block consequence: (_) @block)

;; Uses
[(self) (super) (crate) (mutable_specifier) (primitive_type)] @keyword
(field_initializer field: (_) @key)
(field_pattern name: (field_identifier) @key)
(macro_invocation macro: (identifier) @nonlocal)
(scoped_identifier path: (identifier) @nonlocal)
