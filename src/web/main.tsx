import { render } from 'preact';
import './ui/base.css';
import { App } from './app.tsx';
import { keepOffline } from './app/updates.ts';

render(<App />, document.getElementById('app')!);
if (import.meta.env.PROD) keepOffline();
