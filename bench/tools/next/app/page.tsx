import type { ReactElement } from 'react';
import { Home } from './home.js';
import { props, shell } from './product.js';

export const dynamic = 'force-static';

export default function StaticHome(): ReactElement {
  return <Home props={props} shell={shell} />;
}
