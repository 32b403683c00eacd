(field_definition property: (_) @method value: [(arrow_function) (function_expression)]) @extent
(field_definition property: [(property_identifier) (private_property_identifier)] @member) @extent
(formal_parameters (identifier) @argument)
