(template_literal_type) @string
(template_type) @code

(internal_module name: [(identifier) @namespace (nested_identifier object: (_) @owner property: (_) @namespace)]) @extent
(module name: (identifier) @namespace) @extent
(abstract_class_declaration name: (_) @class) @extent
(interface_declaration name: (_) @interface) @extent
(enum_declaration name: (_) @enum) @extent
(enum_body name: (property_identifier) @enumerator)
(enum_assignment name: (property_identifier) @enumerator) @extent
(type_alias_declaration name: (_) @typedef) @extent
(type_alias_declaration name: (_) @owner value: (object_type) @extent)

(variable_declarator name: (identifier) @prefix value: [(as_expression (object) @extent) (satisfies_expression (object) @extent)])

(function_signature name: (identifier) @function) @declaration
(method_signature name: (property_identifier) @method) @declaration
(abstract_method_signature name: (property_identifier) @method) @declaration

(public_field_definition name: (_) @method value: [(arrow_function) (function_expression)]) @extent
(public_field_definition name: [(property_identifier) (private_property_identifier)] @member) @extent
(interface_body (property_signature name: (property_identifier) @member) @extent)
(type_alias_declaration value: (object_type (property_signature name: (property_identifier) @member) @extent))
(required_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @member)
(optional_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @member)
(required_parameter pattern: (identifier) @argument)
(optional_parameter pattern: (identifier) @argument)

[(function_type) (constructor_type) (call_signature) (construct_signature)] @lambda

;; Uses
(this_type) @keyword
