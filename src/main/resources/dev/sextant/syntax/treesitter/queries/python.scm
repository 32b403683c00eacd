(comment) @comment
[(string) (format_specifier)] @string
[(interpolation) (format_expression)] @code

(class_definition name: (identifier) @class) @extent
(function_definition name: (identifier) @function) @extent
(type_alias_statement . (type [(identifier) @typedef (generic_type (identifier) @typedef)])) @extent

(parameters (identifier) @argument)
(lambda_parameters (identifier) @argument)
(default_parameter name: (identifier) @argument) @late
(typed_default_parameter name: (identifier) @argument) @late
(typed_parameter . (identifier) @argument)

(global_statement (identifier) @foreign)
(nonlocal_statement (identifier) @foreign)
(assignment left: (identifier) @variable.hoisted) @extent
(named_expression name: (identifier) @variable.hoisted)
(for_statement left: (identifier) @variable.hoisted)
(for_in_clause left: (identifier) @variable.hoisted)
(as_pattern_target (identifier) @variable.hoisted)
(pattern_list (identifier) @variable.hoisted)
(tuple_pattern (identifier) @variable.hoisted)
(list_pattern (identifier) @variable.hoisted)
(list_splat_pattern (identifier) @variable.hoisted)
(dictionary_splat_pattern (identifier) @variable.hoisted)
(splat_pattern (identifier) @variable.hoisted)
(case_pattern (dotted_name . (identifier) @variable.hoisted .))
(assignment left: (attribute object: (identifier) @test attribute: (identifier) @member.once) (#match? @test "self")) @extent
(pattern_list (attribute object: (identifier) @test attribute: (identifier) @member.once) (#match? @test "self"))
[(parameters) (lambda_parameters)] @parameters

[(lambda) (list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @lambda

;; Uses
[(none) (true) (false)] @keyword
(keyword_argument name: (identifier) @key)
