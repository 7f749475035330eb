import type { ComponentProps } from 'react';
import { ErrorPage } from '../../components/error-page.js';
import type { Head } from '../../head.js';

export const head = ({ title }: ComponentProps<typeof ErrorPage>): Head => ({ title });

export default ErrorPage;
