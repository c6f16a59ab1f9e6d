import { render } from 'preact';
import './shell/base.css';
import { App } from './app.tsx';
import { keepOffline } from './shell/updates.ts';

render(<App />, document.getElementById('app')!);
if (import.meta.env.PROD) keepOffline();
