(comment) @comment
[(string_literal) (verbatim_string_literal) (raw_string_literal) (character_literal) (interpolated_string_expression)
 (interpolation_format_clause)] @string
(interpolation) @code
(preproc_region content: (_) @comment)
(preproc_endregion content: (_) @comment)

(namespace_declaration name: [(identifier) @namespace (qualified_name qualifier: (_) @owner name: (_) @namespace)]) @extent
(file_scoped_namespace_declaration
  name: [(identifier) @namespace (qualified_name qualifier: (_) @owner name: (_) @namespace)]) @rest
(class_declaration name: (identifier) @class) @extent
(record_declaration name: (identifier) @class) @extent
(struct_declaration name: (identifier) @struct) @extent
(interface_declaration name: (identifier) @interface) @extent
(enum_declaration name: (identifier) @enum) @extent
(enum_member_declaration name: (identifier) @enumerator) @extent
(delegate_declaration name: (identifier) @typedef) @extent
(delegate_declaration parameters: (_) @lambda)

(method_declaration name: (identifier) @method body: (_)) @extent
(method_declaration name: (identifier) @method) @declaration
(constructor_declaration name: (identifier) @method) @extent
(destructor_declaration "~" @method name: (identifier) @method) @extent
(operator_declaration "operator" @method operator: _ @method) @extent
(local_function_statement name: (identifier) @function) @extent

(property_declaration name: (identifier) @member) @extent
(event_declaration name: (identifier) @member) @extent
(field_declaration (variable_declaration (variable_declarator name: (identifier) @member))) @extent
(record_declaration (parameter_list (parameter name: (identifier) @member)))

(parameter name: (identifier) @argument)
(parameter_list name: (identifier) @argument)
(implicit_parameter) @argument
(catch_declaration name: (identifier) @argument)
(variable_declarator name: (identifier) @variable)
(tuple_pattern name: (identifier) @variable)
(declaration_expression name: (identifier) @variable @late)
(declaration_pattern name: (identifier) @variable @late)
(foreach_statement left: (identifier) @variable)
(from_clause name: (identifier) @variable)
(let_clause . (identifier) @variable)
(labeled_statement . (identifier) @label)

[(lambda_expression) (anonymous_method_expression) (accessor_declaration) (indexer_declaration)
 (conversion_operator_declaration)] @lambda
[(block) (for_statement) (foreach_statement) (using_statement) (catch_clause) (switch_body) (switch_expression_arm)
 (query_expression) (arrow_expression_clause)] @block

;; Uses
[(predefined_type) (null_literal)] @keyword
(argument name: (identifier) @key)
(initializer_expression (assignment_expression left: (identifier) @key))
(goto_statement (identifier) @goto)
