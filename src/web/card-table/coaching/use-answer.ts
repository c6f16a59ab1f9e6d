import { useEffect, useState } from 'preact/hooks';

/** An answer from the coach. Anyone may stop the page's one solver, so a question that is cut short is asked again. */
export function useAnswer<Answer>(ask: () => Promise<Answer | undefined>): Answer | undefined {
  const [{ answer, tries }, setState] = useState<{ readonly answer?: Answer; readonly tries: number }>({ tries: 0 });
  useEffect(
    () => void ask().then((given) => setState({ answer: given, tries: given === undefined ? tries + 1 : tries })),
    [tries],
  );
  return answer;
}
