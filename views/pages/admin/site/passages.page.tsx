import ArrowDown from 'lucide-react/icons/arrow-down';
import ArrowUp from 'lucide-react/icons/arrow-up';
import type { ReactElement } from 'react';
import { partPath, parts, passagePath, type Part } from '../../../../src/club/passages.js';
import type { Picture as ShownPicture } from '../../../../src/club/picture.js';
import { switchWords, type Switch } from '../../../../src/club/switches.js';
import { Action } from '../../../components/desk/action.js';
import { Pill } from '../../../components/desk/badge.js';
import { Panel } from '../../../components/desk/panel.js';
import { SitePage, sitePageHead } from '../../../components/desk/site/site-page.js';
import { Stamp } from '../../../components/forms/stamp.js';
import { useForm } from '../../../components/forms/use-form.js';
import { Picture } from '../../../components/picture.js';
import type { Head } from '../../../head.js';

interface Row {
  slug: string;
  title: string;
  excerpt: string;
  picture?: ShownPicture;
  isListed: boolean;
  isHidden: boolean;
  waitsFor?: Switch;
  isAdded: boolean;
  isChanged: boolean;
}

interface Props {
  part: Part;
  rows: Row[];
  /** For a legal page that has no date of its own: the path that gives it one. */
  datingPath?: string;
}

export const head = ({ part }: Props): Head => sitePageHead(parts[part].label);

export default function PassagesPage({ part, rows, datingPath }: Props): ReactElement {
  const { list, path } = parts[part];
  const shown = rows.filter((row) => !row.isHidden && !row.waitsFor);
  const hidden = rows.filter((row) => !shown.includes(row));
  const movable = shown.filter(({ isListed }) => isListed);
  const pathOf = ({ slug }: Row): string => passagePath({ part, slug });
  return (
    <SitePage
      part={part}
      lead="Choose what to change. You can preview it first, and go back to the original later."
      actions={
        <>
          {list && <a className="button" href={`${partPath(part)}/new`}>{`Add a ${list.noun}`}</a>}
          <a className="button button--quiet" href={path}>
            See the page
          </a>
        </>
      }
    >
      {datingPath && (
        <Panel title="Make it yours">
          <p>
            This text speaks in your name, and is not legal advice, so have counsel read it. Until you change
            or adopt it, its “Last Updated” is always today.
          </p>
          <Action path={datingPath}>Adopt it, dated today</Action>
        </Panel>
      )}
      <ol className="passages plain-list">
        {shown.map((row) => (
          <li key={row.slug}>
            <Summary row={row} href={pathOf(row)} />
            {row.isListed && (
              <div className="passages__moves">
                <Move
                  path={`${pathOf(row)}/earlier`}
                  label={`Move “${row.title}” up`}
                  isAtEnd={row === movable[0]}
                >
                  <ArrowUp size={18} />
                </Move>
                <Move
                  path={`${pathOf(row)}/later`}
                  label={`Move “${row.title}” down`}
                  isAtEnd={row === movable.at(-1)}
                >
                  <ArrowDown size={18} />
                </Move>
              </div>
            )}
          </li>
        ))}
      </ol>
      {hidden.length > 0 && (
        <>
          <h2 className="desk__subtitle">Off the site</h2>
          <ul className="passages plain-list">
            {hidden.map((row) => (
              <li key={row.slug}>
                <Summary row={row} href={pathOf(row)} />
                {row.isHidden && <Action path={`${pathOf(row)}/return`}>Put back</Action>}
              </li>
            ))}
          </ul>
        </>
      )}
    </SitePage>
  );
}

function Summary({ row, href }: { row: Row; href: string }): ReactElement {
  const { title, excerpt, picture, isAdded, isChanged, waitsFor } = row;
  return (
    <>
      {picture && <Picture picture={picture} alt="" sizes="8rem" />}
      <div className="passages__words">
        <p>
          <a href={href}>{title}</a> {isChanged && <Pill tone="good">{isAdded ? 'Added' : 'Changed'}</Pill>}{' '}
          {waitsFor && <Pill tone="plain">{`Shows while ${switchWords[waitsFor]}`}</Pill>}
        </p>
        <p className="passages__excerpt">{excerpt}</p>
      </div>
    </>
  );
}

interface MoveProps {
  path: string;
  label: string;
  isAtEnd: boolean;
  children: ReactElement;
}

function Move({ path, label, isAtEnd, children }: MoveProps): ReactElement {
  const { submit, pending } = useForm(path);
  return (
    <form method="post" action={path} onSubmit={submit}>
      <button className="icon-button" aria-label={label} disabled={pending || isAtEnd}>
        {children}
      </button>
      <Stamp />
    </form>
  );
}
