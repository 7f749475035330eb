import type { ReactElement } from 'react';
import { galleryCategories } from '../../../../src/club/gallery.js';
import {
  DEFAULT_HOW_TO_USE,
  partnerLimits,
  tillScans,
  type PartnerText,
  type TillScans,
} from '../../../../src/club/partners.js';
import { fieldLimits } from '../../../../src/club/text.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { Select } from '../../../components/forms/select.js';
import { useForm } from '../../../components/forms/use-form.js';
import type { Head } from '../../../head.js';

interface Props {
  /** Missing for a new partner. */
  id?: string;
  saved?: PartnerText & {
    neighborhood: string;
    tillScans: TillScans;
    contactEmail: string;
    contactName: string;
  };
  seen?: string;
}

const titleOf = ({ id }: Props): string => (id ? 'Edit a partner' : 'Add a partner');

export const head = (props: Props): Head => deskHead(titleOf(props));

export default function PartnerFormPage({ id, saved, seen }: Props): ReactElement {
  const form = useForm(id ? `/admin/partners/${id}` : '/admin/partners');
  return (
    <DeskPage title={titleOf({ id })} lead="All but the contact is shown to visitors or members.">
      <NarrowPanel>
        <Form form={form} seen={seen}>
          <div className="form__row">
            <Field
              name="name"
              label="Name"
              limit={fieldLimits.name}
              defaultValue={saved?.name}
              autoComplete="off"
            />
            <Select
              name="category"
              label="Category"
              options={galleryCategories}
              defaultValue={saved?.category}
            />
          </div>
          <Field
            name="blurb"
            label="Blurb"
            hint="A sentence or two that makes someone hungry. The home page shows about the first 100 characters."
            rows={3}
            optional
            limit={fieldLimits.about}
            defaultValue={saved?.blurb}
          />
          <Field
            name="address"
            label="Address"
            optional
            limit={fieldLimits.address}
            defaultValue={saved?.address}
            autoComplete="off"
          />
          <Field
            name="neighborhood"
            label="Neighborhood"
            hint="Such as Alberta or Sellwood. Members see it in their wallet, or else the street."
            optional
            limit={partnerLimits.neighborhood}
            defaultValue={saved?.neighborhood}
            autoComplete="off"
          />
          <Field
            name="website"
            label="Website"
            type="url"
            hint="With its https://. A social page will do."
            optional
            defaultValue={saved?.website}
          />
          <Field
            name="howToUse"
            label="How to use the card"
            hint={`Printed on each card. Left empty, it says “${DEFAULT_HOW_TO_USE}”`}
            rows={2}
            optional
            limit={fieldLimits.about}
            defaultValue={saved?.howToUse}
          />
          <Select
            name="tillScans"
            label="What their till scans"
            options={tillScans}
            defaultValue={saved?.tillScans}
          />
          <div className="form__row">
            <Field
              name="contactEmail"
              label="Contact’s email"
              type="email"
              hint="Letters to partners go here."
              optional
              defaultValue={saved?.contactEmail}
              autoComplete="off"
            />
            {!saved?.contactName && (
              <Field name="contactName" label="Contact’s name" optional autoComplete="off" />
            )}
          </div>
          {!id && (
            <Select
              name="visibility"
              label="On the site"
              options={{ published: 'Publish it now', hidden: 'Not yet' }}
            />
          )}
          <Submit>{id ? 'Save' : 'Add the partner'}</Submit>
        </Form>
      </NarrowPanel>
    </DeskPage>
  );
}
