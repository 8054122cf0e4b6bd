/** @param {{svg: string, class: string}} props Artwork from the package, never a user's text. */
export function Art({ svg, ...rest }) {
  return <span aria-hidden="true" {...rest} dangerouslySetInnerHTML={{ __html: svg }} />;
}
