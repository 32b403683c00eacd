export module gauges;
import std;
import gauges.parts;
export int reading(int scale);
//         ^ declared function
//                     ^ declared argument
export { int ticks; }
//           ^ variable
module load(Path);
//     ^ declared function
template <class T> concept Readable = requires(T gauge) { { gauge.read() } -> Number; } && sized<gauge>;
//              ^ argument ^ interface           ^ argument ^ means argument 1                   ^ free
