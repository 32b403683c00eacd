package dev.sextant.compiler.clang;

/** The values of {@code CXCursorKind} that matter here. They are the same from libclang 13 on. */
final class CursorKind {
    static final int UNEXPOSED_DECL = 1;
    static final int STRUCT = 2;
    static final int UNION = 3;
    static final int CLASS = 4;
    static final int ENUM = 5;
    static final int FIELD = 6;
    static final int ENUMERATOR = 7;
    static final int FUNCTION = 8;
    static final int VARIABLE = 9;
    static final int PARAMETER = 10;
    static final int OBJC_INTERFACE = 11;
    static final int OBJC_PROTOCOL = 13;
    static final int OBJC_PROPERTY = 14;
    static final int OBJC_IVAR = 15;
    static final int OBJC_INSTANCE_METHOD = 16;
    static final int OBJC_CLASS_METHOD = 17;
    static final int TYPEDEF = 20;
    static final int METHOD = 21;
    static final int NAMESPACE = 22;
    static final int LINKAGE_SPEC = 23;
    static final int CONSTRUCTOR = 24;
    static final int DESTRUCTOR = 25;
    static final int CONVERSION = 26;
    static final int TEMPLATE_TYPE_PARAMETER = 27;
    static final int TEMPLATE_VALUE_PARAMETER = 28;
    static final int TEMPLATE_TEMPLATE_PARAMETER = 29;
    static final int FUNCTION_TEMPLATE = 30;
    static final int CLASS_TEMPLATE = 31;
    static final int PARTIAL_SPECIALIZATION = 32;
    static final int NAMESPACE_ALIAS = 33;
    static final int TYPE_ALIAS = 36;
    static final int LAST_DECL = 39;

    static final int TYPE_REF = 43;
    static final int BASE_SPECIFIER = 44;
    static final int TEMPLATE_REF = 45;
    static final int NAMESPACE_REF = 46;
    static final int MEMBER_REF = 47;
    static final int LABEL_REF = 48;
    static final int VARIABLE_REF = 50;

    static final int UNEXPOSED_EXPR = 100;
    static final int DECL_REF_EXPR = 101;
    static final int MEMBER_EXPR = 102;
    static final int CALL_EXPR = 103;
    static final int PAREN_EXPR = 111;
    static final int UNARY_OPERATOR = 112;
    static final int SUBSCRIPT_EXPR = 113;
    static final int BINARY_OPERATOR = 114;
    static final int COMPOUND_ASSIGNMENT = 115;
    static final int CONDITIONAL_OPERATOR = 116;
    static final int C_CAST = 117;
    static final int INIT_LIST = 119;
    static final int STATIC_CAST = 124;
    static final int REINTERPRET_CAST = 126;
    static final int FUNCTIONAL_CAST = 128;
    static final int SIZE_OF = 136;
    static final int LAST_EXPR = 199;
    static final int LABEL_STMT = 201;
    static final int COMPOUND_STMT = 202;

    static final int MACRO_DEFINITION = 501;
    static final int MACRO_EXPANSION = 502;
    static final int INCLUSION = 503;
    static final int ALIAS_TEMPLATE = 601;
    static final int CONCEPT = 604;

    private CursorKind() {}
}
