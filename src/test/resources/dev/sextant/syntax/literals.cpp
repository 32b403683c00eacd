auto query = R"sql(int hidden; )" } )sql"; int after_raw;
//   ^ variable                                ^ variable
auto path = u8R"(c:\)"; int after_backslash;
//   ^ variable             ^ variable
long large = 1'000'000; int after_separator;
//   ^ variable             ^ variable
char quote = '"', brace = '{'; int after_character;
//   ^ variable   ^ variable       ^ variable
const char *text = "int \" hidden; \
//          ^ variable
int hidden_too;"; int after_string;
//                    ^ variable
// int hidden; \
int hidden_too;
/* int hidden; /* */ int after_comment;
//                       ^ variable
