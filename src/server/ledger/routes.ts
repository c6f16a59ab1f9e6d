import type { Route } from '../route.ts';
import type { Ledger } from './ledger.ts';

export const scoreRoutes = (_: Ledger): Route[] => [];
