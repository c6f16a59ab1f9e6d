import { render } from 'preact';
import './ui/base.css';
import { App } from './app.tsx';
import { keepTextLive } from './app/live-text.ts';
import { keepOffline } from './app/updates.ts';

const root = document.getElementById('app')!;
render(<App />, root);
keepTextLive(root);
if (import.meta.env.PROD) keepOffline();
