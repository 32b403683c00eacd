export function View({ title }: Props) {
//              ^ function
//                     ^ argument
  return <h1 title={title}>title's {title}</h1>;
//^ in View()       ^ means argument 1
//           ^ free member ^ string ^ means argument 1
}
const After = () => <br />;
//    ^ function
