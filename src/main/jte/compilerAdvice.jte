For the compiler tier, index again with a <code>compile_commands.json</code> that builds the code (C and C++), or with a SCIP index
(other languages). Java needs only to be indexed without <code>--no-compiler</code>.
