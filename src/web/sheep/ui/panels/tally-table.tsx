import type { ComponentChildren, VNode } from 'preact';

type TallyProps = {
  /** Of the columns after the names. */
  readonly headings: readonly string[];
  readonly children: ComponentChildren;
};

export const TallyTable = ({ headings, children }: TallyProps): VNode => (
  <table class="sheep-tally">
    <thead>
      <tr>
        <td />
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
);
