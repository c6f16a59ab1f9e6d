import type { VNode } from 'preact';

export const Screen = (): VNode => <main class="interlude" />;
