
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
CREATE FUNCTION public.keep_ledger() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
      BEGIN
        IF TG_OP = 'UPDATE' AND NEW.reason = '' AND to_jsonb(NEW) - 'reason' = to_jsonb(OLD) - 'reason' THEN
          RETURN NEW;
        END IF;
        RAISE EXCEPTION 'The ledger is append-only: a correction is a new row';
      END $$;
CREATE FUNCTION public.keep_members_out_of_line() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
      BEGIN
        IF EXISTS (SELECT FROM public.memberships WHERE person_id = NEW.person_id AND since IS NOT NULL) THEN
          NEW.status := 'admitted';
        END IF;
        RETURN NEW;
      END $$;
CREATE FUNCTION public.new_referral_code() RETURNS text
    LANGUAGE sql
    AS $$SELECT left(md5(gen_random_uuid()::text), 16)$$;
CREATE FUNCTION public.refuse_rewrite() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
      BEGIN
        RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
      END $$;
CREATE FUNCTION public.searchable(text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    AS $_$
        SELECT replace(replace(replace(translate(
          regexp_replace(lower(normalize(replace($1, '´', ''), NFKD)), '[\u0300-\u036f\u0027\u0060\u02bb\u02bc\u2018\u2019\u2032]', '', 'g'),
          'đðħıłø', 'ddhilo'), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe')
      $_$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text NOT NULL,
    role text DEFAULT 'member'::text NOT NULL,
    password_hash text,
    password_version integer DEFAULT 0 NOT NULL,
    link_version integer DEFAULT 0 NOT NULL,
    pending_email text,
    totp_secret text,
    totp_step integer DEFAULT 0 NOT NULL,
    recovery_digests text[] DEFAULT '{}'::text[] NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    person_id uuid NOT NULL,
    CONSTRAINT accounts_role CHECK ((role = ANY (ARRAY['member'::text, 'operator'::text])))
);
CREATE TABLE public.card_codes (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid NOT NULL,
    batch_id uuid NOT NULL,
    number integer NOT NULL,
    digest text NOT NULL,
    code text NOT NULL,
    pin text,
    link text,
    value_cents integer NOT NULL,
    expires_on date,
    sent_at timestamp with time zone,
    withdrawn_at timestamp with time zone,
    CONSTRAINT card_codes_sent_or_withdrawn CHECK (((sent_at IS NULL) OR (withdrawn_at IS NULL))),
    CONSTRAINT card_codes_value CHECK ((value_cents > 0))
);
CREATE TABLE public.cards (
    id uuid NOT NULL,
    package_id uuid NOT NULL,
    replaces_id uuid,
    link_version integer DEFAULT 0 NOT NULL,
    gift_version integer DEFAULT 0 NOT NULL,
    used_at timestamp with time zone,
    given_at timestamp with time zone,
    replaced_at timestamp with time zone
);
CREATE TABLE public.code_batches (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid NOT NULL,
    made_by_club boolean NOT NULL,
    damaged integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.consents (
    id bigint NOT NULL,
    subscriber_id uuid NOT NULL,
    topic text NOT NULL,
    given boolean NOT NULL,
    wording text NOT NULL,
    source text NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT consents_topic CHECK ((topic = ANY (ARRAY['news'::text, 'partner-updates'::text])))
);
CREATE SEQUENCE public.consents_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.consents_id_seq OWNED BY public.consents.id;
CREATE TABLE public.counters (
    key character varying(255) NOT NULL,
    points integer DEFAULT 0 NOT NULL,
    expire bigint
);
CREATE TABLE public.data_key (
    id integer NOT NULL,
    wrapped text[] NOT NULL,
    CONSTRAINT data_key_single CHECK ((id = 1))
);
CREATE TABLE public.desk_rules (
    id integer NOT NULL,
    requires_second_factor boolean DEFAULT false NOT NULL,
    CONSTRAINT desk_rules_single CHECK ((id = 1))
);
CREATE TABLE public.do_not_mail (
    digest text NOT NULL,
    reason text NOT NULL,
    email text,
    source text NOT NULL,
    listed_at timestamp with time zone NOT NULL,
    lifted_at timestamp with time zone,
    CONSTRAINT do_not_mail_reason CHECK ((reason = ANY (ARRAY['bounce'::text, 'complaint'::text, 'unsubscribed'::text])))
);
CREATE TABLE public.import_faults (
    import_id uuid NOT NULL,
    line integer NOT NULL,
    reason text NOT NULL,
    cells jsonb NOT NULL
);
CREATE TABLE public.import_rows (
    import_id uuid NOT NULL,
    key text NOT NULL,
    turn bigint NOT NULL,
    line integer NOT NULL,
    outcome smallint NOT NULL,
    agreed boolean NOT NULL,
    listed jsonb NOT NULL
);
CREATE TABLE public.imports (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    state text NOT NULL,
    file bytea,
    preview jsonb,
    choices jsonb,
    rows_read integer DEFAULT 0 NOT NULL,
    refusal text DEFAULT ''::text NOT NULL,
    headings jsonb DEFAULT '[]'::jsonb NOT NULL,
    consent text DEFAULT ''::text NOT NULL,
    total integer DEFAULT 0 NOT NULL,
    counts jsonb NOT NULL,
    removed integer DEFAULT 0 NOT NULL,
    spared integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone
);
CREATE TABLE public.job_leases (
    name text NOT NULL,
    holder uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.ledger (
    id bigint NOT NULL,
    membership_id uuid NOT NULL,
    source text NOT NULL,
    kind text NOT NULL,
    months integer NOT NULL,
    cents integer,
    reverses text,
    is_test boolean DEFAULT false NOT NULL,
    reason text DEFAULT ''::text NOT NULL,
    at timestamp with time zone NOT NULL,
    CONSTRAINT ledger_months CHECK (
CASE kind
    WHEN 'payment'::text THEN (months > 0)
    WHEN 'package'::text THEN (months = '-1'::integer)
    WHEN 'operator'::text THEN (months <> 0)
    ELSE ((months <= 0) AND (reverses IS NOT NULL))
END)
);
CREATE SEQUENCE public.ledger_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ledger_id_seq OWNED BY public.ledger.id;
CREATE TABLE public.letters (
    id uuid NOT NULL,
    subject text NOT NULL,
    body text NOT NULL,
    audience text NOT NULL,
    places integer NOT NULL,
    state text DEFAULT 'draft'::text NOT NULL,
    recipients integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    plan text,
    send_at timestamp with time zone,
    expected integer,
    "position" text,
    final_progress jsonb
);
CREATE TABLE public.mail_channels (
    name text NOT NULL,
    per_second double precision,
    slowed_at timestamp with time zone,
    refusing_since timestamp with time zone,
    paused_at timestamp with time zone,
    fault text,
    answer text,
    probe_id uuid,
    probed_at timestamp with time zone
);
CREATE TABLE public.mail_outcomes (
    outcome text NOT NULL,
    total bigint NOT NULL
);
CREATE TABLE public.mail_workers (
    id uuid NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    reaches_redis boolean NOT NULL
);
CREATE TABLE public.mailings (
    id uuid NOT NULL,
    props jsonb NOT NULL
);
CREATE TABLE public.memberships (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    person_id uuid,
    invited_at timestamp with time zone,
    reminded_at timestamp with time zone,
    since timestamp with time zone,
    welcomed boolean DEFAULT false NOT NULL,
    paused_at timestamp with time zone,
    pause_unsent boolean DEFAULT false NOT NULL,
    checkout_id text,
    erased_at timestamp with time zone
);
CREATE TABLE public.merged_entries (
    id uuid NOT NULL,
    entry_id uuid NOT NULL
);
CREATE TABLE public.merged_people (
    id uuid NOT NULL,
    person_id uuid NOT NULL
);
CREATE TABLE public.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE public.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.migrations_id_seq OWNED BY public.migrations.id;
CREATE TABLE public.operator_actions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    action text NOT NULL,
    subject_id uuid,
    at timestamp with time zone DEFAULT now() NOT NULL,
    operator_id uuid,
    person_id uuid,
    subject text,
    post_key text,
    led_to text
);
CREATE TABLE public.outbox (
    id uuid NOT NULL,
    kind text NOT NULL,
    priority smallint NOT NULL,
    recipient text NOT NULL,
    about_id uuid,
    about_version integer DEFAULT 0 NOT NULL,
    props jsonb NOT NULL,
    message_id text NOT NULL,
    state text NOT NULL,
    capped boolean DEFAULT false NOT NULL,
    hold text,
    attempts integer DEFAULT 0 NOT NULL,
    last_answer text,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    leased_until timestamp with time zone,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    finished_at timestamp with time zone,
    mailing_id uuid,
    person_id uuid,
    feedback text,
    refusal text,
    refused_at timestamp with time zone,
    strikes integer DEFAULT 0 NOT NULL,
    CONSTRAINT outbox_state CHECK ((state = ANY (ARRAY['waiting'::text, 'sent'::text, 'failed'::text, 'cancelled'::text, 'withheld'::text])))
);
CREATE TABLE public.packages (
    id uuid NOT NULL,
    month text NOT NULL,
    person_id uuid,
    mail_problem text,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT packages_mail_problem CHECK ((mail_problem = ANY (ARRAY['failed'::text, 'bounced'::text, 'cancelled'::text])))
);
CREATE TABLE public.partner_photos (
    partner_id uuid NOT NULL,
    file text NOT NULL,
    version text NOT NULL,
    bytes bytea NOT NULL
);
CREATE TABLE public.partners (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    category text NOT NULL,
    blurb text NOT NULL,
    address text NOT NULL,
    website text NOT NULL,
    how_to_use text NOT NULL,
    state text DEFAULT 'active'::text NOT NULL,
    published boolean NOT NULL,
    photo jsonb,
    revision integer DEFAULT 1 NOT NULL,
    application_id uuid,
    person_id uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT partners_category CHECK ((category = ANY (ARRAY['featured'::text, 'carts'::text, 'favorites'::text]))),
    CONSTRAINT partners_state CHECK ((state = ANY (ARRAY['active'::text, 'paused'::text, 'closed'::text])))
);
CREATE TABLE public.payment_reviews (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    source text NOT NULL,
    problem text NOT NULL,
    customer_id text NOT NULL,
    stripe_id text NOT NULL,
    cents integer,
    livemode boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    settled_at timestamp with time zone
);
CREATE TABLE public.people (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    keywords text DEFAULT ''::text NOT NULL,
    notes text DEFAULT ''::text NOT NULL,
    link_version integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.schedule_runs (
    name text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.sessions (
    sid text NOT NULL,
    sess jsonb NOT NULL,
    expire timestamp with time zone NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    lifetime_from timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.shipment_partners (
    month text NOT NULL,
    partner_id uuid NOT NULL
);
CREATE TABLE public.shipments (
    month text NOT NULL,
    approved_at timestamp with time zone,
    started_at timestamp with time zone,
    sending_since timestamp with time zone,
    warned_at timestamp with time zone,
    reported_late_at timestamp with time zone,
    CONSTRAINT shipments_sent_when_approved CHECK (((sending_since IS NULL) OR (approved_at IS NOT NULL)))
);
CREATE TABLE public.sign_ups (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text NOT NULL,
    password_hash text NOT NULL,
    browser_key uuid NOT NULL,
    asked_at timestamp with time zone DEFAULT now() NOT NULL,
    person_id uuid NOT NULL
);
CREATE TABLE public.skipped_members (
    person_id uuid NOT NULL,
    month text NOT NULL,
    skipped_at timestamp with time zone NOT NULL,
    dealt_with boolean DEFAULT false NOT NULL
);
CREATE TABLE public.sns_confirmations (
    topic text NOT NULL,
    link text NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public.stripe_connections (
    livemode boolean NOT NULL,
    connected_at timestamp with time zone NOT NULL,
    reconciled_at timestamp with time zone
);
CREATE TABLE public.stripe_customers (
    id text NOT NULL,
    membership_id uuid NOT NULL,
    livemode boolean NOT NULL,
    deleted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.stripe_subscriptions (
    id text NOT NULL,
    customer_id text NOT NULL,
    state text NOT NULL,
    plan_id text,
    cents integer NOT NULL,
    months integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    renews_at timestamp with time zone,
    ends_at timestamp with time zone
);
CREATE TABLE public.stripe_tasks (
    id text NOT NULL,
    type text NOT NULL,
    object text NOT NULL,
    object_id text NOT NULL,
    customer_id text,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    done_at timestamp with time zone
);
CREATE TABLE public.subscribers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    zip text NOT NULL,
    preferred_plan text NOT NULL,
    marketing_consent boolean NOT NULL,
    metadata jsonb,
    fingerprint text,
    notes text,
    decided_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    place integer,
    link_sent_at timestamp with time zone,
    confirmed_at timestamp with time zone,
    invited_at timestamp with time zone,
    person_id uuid NOT NULL,
    link_version integer DEFAULT 0,
    import_id uuid,
    source text DEFAULT ''::text,
    referral_code text DEFAULT public.new_referral_code(),
    referrer_id uuid
);
CREATE SEQUENCE public.waitlist_place
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.work_requests (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    due_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.consents ALTER COLUMN id SET DEFAULT nextval('public.consents_id_seq'::regclass);
ALTER TABLE ONLY public.ledger ALTER COLUMN id SET DEFAULT nextval('public.ledger_id_seq'::regclass);
ALTER TABLE ONLY public.migrations ALTER COLUMN id SET DEFAULT nextval('public.migrations_id_seq'::regclass);
INSERT INTO public.accounts VALUES ('9220ff91-402b-4064-b0d0-5a3024df47e8', 'operator@example.org', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$w/+te72skzmHrh3gVJ21/A$SGkU9vcVK/RRvfHLnW+73OrRhFpsr/Xz1eUcmUxoOV4', 1, 1, NULL, NULL, 0, '{}', '2026-12-31 21:00:11.844242+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240');
INSERT INTO public.accounts VALUES ('f08858ee-3682-4ac4-86ed-ea53b7d44fa8', 'newcomer@example.org', 'operator', NULL, 0, 0, NULL, NULL, 0, '{}', '2026-12-31 21:00:12.148409+00', '78d62a46-02ad-4c71-b4dc-74e1e7c0b120');
INSERT INTO public.accounts VALUES ('81eb57b1-b572-401f-a208-2b788d68e50c', 'warden@example.org', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$x2cxeL9zTq6/OXc4Ce+e2Q$gpEroA2celM/I/j7BzGJ775NxQCpBPYdvuL3svP1qK8', 2, 1, NULL, 'v1.zvMsiLxJADxwRD3ar8-KqaOyoRtVr8oTI8eopsWQMCYQSLruBpMfoRcIyEaYd7AnfEmoEnFRwE_---Ai', 59958360, '{KYU5bg7ZT3j1FlfyCl1xLNQr27rBhCNyUv3gmjXZumE,ro_0mexYvVKplTl-CWuF0SSLW7VZDhEHIskMwhxFOlE,XjB_Kowe2l95fy17uoVEEQubCBr_oYfdRFRezeK1Tpc,fwdhFez59Put21Bg_GfdD1Xs270yAe32FOmN8nwN5NQ,jFuSfM6KjshtgyoxukxLPmvQFWhLTyg9zUanb__1mFg,IiRwdewnGPuZDEbw07CE152Of_n9Bqj7y878pqwAEoM,hfDydxxRrAN6FnsZ4qFYj6jvMFA7oHb194qc6GiguPY,-wx7BDRWlbZhJ47BtGy7m99pbRJCvezgVFKF7cciKLQ,odtevshK5QfzHMgAtGZQDBEWYCKhYRrPJxLGZr2t2D8}', '2026-12-31 21:00:12.707468+00', '37ff8434-4acf-4e50-ada9-d0bfef546311');
INSERT INTO public.accounts VALUES ('c47317d3-4b8c-4643-93c6-e539e4c123da', 'everything@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$BJt8UYKi4GUomalHQPbdpA$sKgt/eCI6tRa8Yw+TJtHSebaFW8BBVA436nyz3pTaQw', 0, 0, NULL, NULL, 0, '{}', '2026-12-31 21:00:15.578676+00', '056f5188-472d-4d93-8b44-81ec4173f7ad');
INSERT INTO public.accounts VALUES ('59307ef0-bd5f-4500-b23e-e51273d41f46', 'combining@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$CcwNwvFBPVytZVIIMIZmNQ$VV175KF+wShzd742ximlWz7a9P79A6lR5ubBruE36A8', 0, 0, NULL, NULL, 0, '{}', '2026-12-31 21:00:15.831589+00', '51e91716-985f-4d70-8ae2-6b7bb44e361e');
INSERT INTO public.accounts VALUES ('39802b46-5117-4ade-b3a4-9705d03eb179', 'composed@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$DmP4RbBieVlaU8mBRZgoCg$S88hmE9TsjoemX+nOk8yEl8aSmjSjaBgVSmzOFy1U2I', 0, 0, NULL, NULL, 0, '{}', '2026-12-31 21:00:15.960106+00', '0e01b54c-ff44-4d80-aafe-2e3adb1f4221');
INSERT INTO public.accounts VALUES ('4a1f1954-095b-4c87-922e-890afea15ae7', 'guarded@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$ReYRS5aEerSX1hfOg112rw$B/ABkfFt9LIhedmHQxDbnV/TXvLxDzhLZMcKO9c5H3s', 1, 0, NULL, 'v1.OLPd1RFqlzHIL8XuowUF0p-w6u4AhVYcbnlGoWWUcARJEPEjl9FgMn4kfr7-PqInuFptPVL0zNc6O9gF', 59958360, '{GtumOHyUXrhZOLNHjGx0wKaFg6Ip-8-qitJmY5YoT4c,MggQfpxF_xYCyt2C38mWvoccQZjNbs2YO47z6NyeehE,R2GMqo8yu2ItI2hyEssdbwCeeIc-KyupU-N8h3UJZf8,d_EzwBSmsoAYgwW1PN1NuaMWE3ioIiVCWOAPqKZtfJA,XFis4rNzj58VJRZCRuLvettTFTqJcFHT0-0ptnELy3c,Gu10kBA20gu3f-soZqyW9guokUbbf1guNIAuwxVU-_E,unlyHplTCb3UQmoL7vgIl8XN8Y0zziXf7ea51qt6sxA,346yMIz6wJXPWq8skCgo4osz3ufOjc8omb6vB2XRuH8,d-NBHGpnyYwv8USbcjHT9L9y6L3jq2bA2-nLq8OIr6Q}', '2026-12-31 21:00:16.098644+00', '1211e81a-753b-40da-ad54-ff15d56c95f5');
INSERT INTO public.accounts VALUES ('8d7d184a-0316-447f-9ef2-e64f49105cc4', 'moving@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$9jPQJYqElJ42OI39d8JhbA$azS/tzc6OMte8RQAwCmamDihiZk6d03t59Sd+6y5LIQ', 0, 1, 'moved@example.org', NULL, 0, '{}', '2026-12-31 21:00:16.505997+00', '079ecd98-695b-44c3-908a-1301ef53611b');
INSERT INTO public.accounts VALUES ('7a2e1376-8555-48a6-b4dc-9c1ff3ac0c6c', 'forgetful@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$JVegfBHMs+Rrh9EH31ehHw$UojnVmVFgWcnNoG+VHe6cguayAMYYrI60N/kfm19DgM', 0, 0, NULL, NULL, 0, '{}', '2026-12-31 21:00:16.684787+00', 'ba6dc76b-2e2a-4233-9036-a8b6c395837f');
INSERT INTO public.accounts VALUES ('82d52fe8-1dd5-4f71-b6ab-e82c458180ed', 'forgetful.late@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$Kytg6gH7cH4PJ14ZLxE5TQ$LixYqBbrYa0FYU43zFFrfGBVbG+dZORv4wkgs5aTAuM', 0, 0, NULL, NULL, 0, '{}', '2026-12-31 21:00:16.774166+00', '20ce696e-a93b-4289-8815-9146c9cb51da');
INSERT INTO public.card_codes VALUES ('20f17e84-4289-4f96-8284-00d706ffe376', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 7, '9_gdPdM7LwOkIeSTEmgmyZgZIuOQ1goXj75x7_QYdOk', 'v1.DXVTWOgqqfXXIKDMlsJIKfAIxOQlJJMWE_bhUQPjTKiQpITTNUSE', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('876a739b-12f7-4d19-9c80-1c9513ec55a0', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 8, 'rTVDwelOkC4Jw_QCrpW0VXhMpla8f5he8JgYLxfnCfs', 'v1.fdih_-rkHRTlIUPvX_HdhQQg7MyBcyaAXSTXH1kcoePmV2dZfDSB', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('bcac0845-0309-45e4-800a-8ac892b16bb2', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 9, 'YkumjGF1EJ6SIUrrKgGR27BLl9IA9KdV7k4jOVzZ5Vo', 'v1.H3lgLQ8Rn0anxTVvKJ1_vBvN_dCt0QN68DaoW-TGugbOYlyowVrm', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('43722cc6-8fed-48cd-9311-9e55ab3d078b', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 10, 'ip8bxu06noDcMBJR3MPn6dNjdGLLIlErGNeHcY3L-bM', 'v1.gmyy8n1JO1HTWU6uguw_sAnW0-Xs-YH4zTO_gw7-Np768KsTwMP5', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('ae5d4aba-c7bc-484f-8341-c8e91fc8ad06', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 11, 'qQxnLxOwUdH32iw4HJ8nKplgOrTy_EGuANPUcF8lzxI', 'v1.S79wBN1d5RPgmo-d60-f6LpfwFHSWNbXN4V0AQ5WB6h752jqS1ED', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('13e8bc33-e012-4dec-8076-8008f7fff81a', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 12, 'dNtkpM-5N3QYEEMZTRKhk9lisqJQahQ6QALmE0OwJPc', 'v1.GGdVUPvzpphkg6RRRpKxXU0DD9xifmdLzB-EMwtbluHaaSLSvsmS', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('b33bc50f-248c-44c8-ba85-25714daad477', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 13, 'R0QLKr4mMPK90ulOXdrssAPDyVMmsdq6IYseMhN3vFc', 'v1.uK2zNJDhlUWH04tVycksDpst1CSf62ko8ucvAKiA7JxFq3AFA5h2', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('7ede0e51-5613-41a5-b925-934c79d0fbc6', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 14, 'JwJklaDuV8xpwMXBiYsNE9-BkmK74CPDxgIfNs5RVXk', 'v1.bMxOihzZaUHaS1o4_LBAETqvYLWb_NSbO9Rn90lb5Yg8HifXVpyP', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('dda61178-0db2-47b4-b51e-bb36458dabc5', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 15, 'a0vkHSjHUrh6LfrOtz_b83uy0-2sTO07WDMsocBA2cw', 'v1.-kuYRFl531Pfjx1jkEE3O-POgTK-4ZeVw0BLF_Y5Z-Pi5NqqptNu', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('294aa968-93d8-4be8-a1da-df7d8e88fefa', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 16, '2g8WAp6PWePnB75_emVYqDL-JM-ynqesb4cYSMHUWTE', 'v1.AHrH9qNiu5LoEl64JCLP2AU8SOd7vw-xnKlkFAKNERh8LMgyOSuC', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('20707215-3c7a-4504-9924-6c44a881aba1', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 17, 'JVwwtUuQYWPWHYaveBMJYL8o0e5phLjg2oNxeUsAoY4', 'v1.a7gcuyI-3DdG5A1kCHI5a4T_ZPPF58GUqdNTFL0Fv0RI4kNKXLsb', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('09e9d84b-bc14-466e-a574-deb4c16eb568', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 18, 'KcsllSLzAjhcPxMFQXrVtI3FZPUZLujr2jwxuE_vkXA', 'v1.vcI1UylT8_Xifo-WrVYfCGDRIo8SAw1dqEmSInUW8bXagpa5d0-y', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('17eda8cf-88d7-47bb-a352-778eb8343135', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 19, 'F1NYH0V9Q85FwP9y3EC2yuxv6oolNRvBWxCDbzKKlwI', 'v1.EOMIPbqKqBuz9mT0AZ8N3saEXuWS6AGyWKph_1yCon9JYzbaR_CD', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('398b2d5e-0b31-45ae-8427-b20f3de518e9', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 20, 'k32qN5bHXrqUwCh9y8DmpaacsOujMDXOH6Zt-Ac4GYU', 'v1.0L67tR2sWdWQ2ORjgeJDosJH8ocJCV8SNafjVonyGIvyFfrAKWH8', NULL, NULL, 1200, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('f0c06ea2-5d8d-45a4-8e27-ddc34da8edaa', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 8, 'VCM9_itIouVsNhIUZYJDXocZz-MJgZ1SonRwY6cZ_RU', 'v1.bjaeqmAx_hVxo2Y1fhz2mgmP-FNBgEmjkXqAzpgMKfJA5b0geTjc', 'v1.MxmURc50mIS35qtSjkHyouXhCaacWeDoGmrce5WHWVrs', 'v1.S-C7LM3Qm1-e2ozsjMXYo5NzWy6F7Khi6mNURlo_TK7TT7zC-JCcu64fH8HhIiEBQGfJjX6522wQncur', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('b3993925-bf5c-4786-8e8f-8e13d41084e7', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 9, 'c63XHS9izBd3i5Hyc8jepLzRt7_CwGXx5sIpmo-PhVE', 'v1.oz11-lz0dUxIiv8Ap0btFGtpiv0XWTUXSFkG0bn6Q3pdHbVqX6Z8', 'v1.7b5wMFAJiqVcRY3xvU1bRNzNdeNAAqVdOvMapKZId5gH', 'v1.OAJoZqVKATUKaLnbpJA9BVtwp69h0t1MG64NPVcBNVRcFqxpKOpBJ6sGvaVYzaRPtK910hzY7aTQ9-cA', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('8db59232-8a16-4020-85e8-98c8e627b78d', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 10, 'ZgAovXCyQeVDWTsUnE8U3IDCedf6z4X1HXwESy9-0_k', 'v1.3DkPCaFooy89p4Fh_y6wVW857QCuJrSqIuPnkNIG1Zq0aI-lYHtB', 'v1.bIN2ezgHo-SNhN8W7lIeHTeaaZBpV_pdteF8Tm_WKpEa', 'v1.3l0vzgwLcj5ZWHb24D7xJ9py3ZtDiDunJV2COSxh9OsLxJqhHW1VdBV3fcV4ET0Z0aqfK5yx7fvgr8yT', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('ca2b55bb-e04b-45d5-acbb-4150359b1332', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 11, '2OxUg7j9_TCSsIP1oJt8yz9q-1Dz5fWcLah00qOTOiM', 'v1.g6btPUEQntdFoUwxnZtUIdY19JCc8OmvJIaNLI4VK5xt31Qbe1Rg', 'v1.-E4OTf__yT9RgU8QHrDbcck_ydmv6REnTYwdgwb1LfBN', 'v1.YYK7sYlUS4jHS27P5yQ-6_wnbaOrTNsiWK3wJyjO4y9fnGZSUa33Wl7UW1tA27EvopHn_2hL5bHcFMD1', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('f61313c6-9a61-4dbd-8e3e-203aebe6ef6d', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 12, 'GUvhxrXPyvGD89VaY1ejBAmSJ-0qNuYWXy0vflGY-eE', 'v1.Wow9T7ObrOO3t39s4ztIGkh8ms3ATZiPqigx8Wa2xXBSzsfakzcr', 'v1.GNz4JYkT25-JdCve5EOmcgYxbf4IpbKS20RS1r0quhku', 'v1.dNahqH0Z_uneIFLFV-Yu7mVTeVTes31U2XL2eLWAUt6VrAnPCJ2caKLX6vUqlcTdqOH4ctHZIuHZGKuz', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('fc971605-8e39-4bfb-bb34-f1d8be579722', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 1, 'KdFOlVKELzeMgt77LR_41VIDv8Hc0WGPSM7loNAM6BM', 'v1.IUUeNoRi4idVrss_yRL4VFFBo4teYdchqdvbXfcHR5Tu3NlNAXJw', NULL, NULL, 1200, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('22ebf025-2cec-4d72-ba52-4b878b5d5e71', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 7, 'O24ylnIh3Zvy2e4UHkepx5G4Kr6p40AbgvCTPYukeAE', 'v1.Hq9ToYqTcdDzyLglEL5JVk4v92oewumkSftiqAsysqvSpywCYBw_', 'v1.jQE3Mi9kGt47jN0rUCxndxI8q2uEx-hQwL-w8e2Nyi9k', 'v1.L5hVIq64yjWd7s2bZlsqomUKbMuE5uJ-k811zRFr83lNiBTaBq6iAK1DBqOvup3nDT2Spx3dnNWnez7k', 1500, '2032-12-31', '2031-03-20 20:00:00.752+00', NULL);
INSERT INTO public.card_codes VALUES ('a33e9a0e-84c9-452d-8e44-497d914f063c', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 13, 'Mnhp1FmYNCB-TUMFRckkexJJRdd4AyY7MEpIpeCm8c0', 'v1.76mdS5XIBGCwwGyGnxO1hPKFD5EEXOm23lGjVDVazwOa6cRFtU_r', 'v1.29fMBSbZ5ZbxLvbwzwv5UWAncbJgkz_HZURZJItcWkyJ', 'v1.uQTMRykLQfGUzOTXS0ydDEiObbrLLMRVx_PfflFwlvDgB1qPo9n43eIUEx9e8zzPDY1gnCdzp1aEhAhR', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('b26fcace-3bcc-455b-9a03-b49145f5baf9', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 14, 'XAQSjsOvxd0gdbPe0d0nApWTIczFw63zoKbbLInVcbU', 'v1.dHhWqbsRiYKgagLNF9RzZxWfrXlN572CTV5b2cNCTUKCEGDTAcDE', 'v1.Gnn-X4yVkc04HrvZgcmqLi4xQlzWelP9B2LHRIHaq0BN', 'v1.0d_Bo4QwooxnQXEcHCVBTCBqmPSWBJjVE--Je85xomDWtAxlFVXtggeUfVHUvjvpUfN-b_vGUXTo3ydj', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('0c695383-4781-4ed2-9ca9-844e314fc0c4', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 15, '4gZKCyiAeo0HOzBGZZfFDv88DM56zID8xO8SYbHM3uY', 'v1.yhT9xc-k4dnzpWE2zxvBPRcZxcJJ0Vb0RefM2tkeZyd9e9MHlBqH', 'v1.y09LmMM4zW6AjczLW5QUMlT4bQ1JYwCRn9E26cZLTV_V', 'v1.4TLSg8UkKfN3RNwOqURoES8zJOCFe8uE9Nm-nooXaXL1D1zE5AGDT38ToGUpBOSwvXPtlVsU5-giAaop', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('e99052e2-e97b-4488-9eff-97fe3d751907', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 16, 'oWcPgQx_IQBQmU36hdinYc0XECq9H4gINTDTi8eyqGs', 'v1.W8cAzRbIjJlRZQxtyvRmaHE3CJiLDqocfsSqA2QFd31rdNdVB5WA', 'v1.gujN0fWfYEhEVYX25e32CzgpaxsKReTpXqLFrGGqGMnG', 'v1.0AEp2UMO_xkHmyQ8PomCsjj4kzKqyMnMazcbj9s33JwjDcj28pBkvpH7JFC7ObYdSp2dO8r-DFjhwMCW', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('88990ad2-1fb4-4acd-be66-33c6a152006e', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 17, 'ZT9QkxvsSKYLSUPtftUwDQyNbTLoF57yCl2fZ7rBtMY', 'v1.toWBmcLncxOSOe7vswabIY_92BmWPQ3QylhwoxlbGumyCxXilnFv', 'v1.l6inPDvYKuXgLymrP6udloMyB2nFupIfe616kD7Zl8Bz', 'v1.-RoG-ZYVPlWvMbeCZ-8Cfx5ZlubLRyLo6QZxT1E1BMD9mpjwOkQHqMkVdBKRNkaXkSf1QwnjSELcRy4K', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('619211a8-d804-4e91-a246-3800fd5ec146', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 18, 'lN8NTGrHNLngCKgxt4g6GPoq32Cr7LITioKc1kFWIsM', 'v1.remgNWg6quTmYjS7WiAk5hY5b2eh8KvX_OSyNwnZZKdqU3UtrSSw', 'v1.uqg2eJdjnVgg3bZv8X_zE_yG46H-SBx7GHcMJb0OHe2K', 'v1.COBnVCp9NQp6yjGfLJzcrmJ804nPMiI_TFHUHWjJEjEF5r-Vp5PpbBiBVp3VmYlUSYCoYDYkrS51mscL', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('6d86766a-ed33-4419-a6a0-2d172236c837', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 19, 'XLMIuI5Yss-mADr4lzAeAZK1l_86rUpt0dtoQChruPo', 'v1.1OWnC_Z181FVMxOVs1HHjlTa8Bk-kwU6N2_7giXpWIE2NolB9Xqt', 'v1.cWLX2TmRc1fgrLL_ZXJH6TC6UNI0ChnR22GQzGo1g-Ln', 'v1.VkL2qg5zCIC5yi7lcJzvxKQCnAIX5sXCA7XHXxGSYzLyZQU9KGZTF2-B71jFbPackxgSmshUjNefy5uJ', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('83560e4d-a476-46c7-b846-42bfea683a9f', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 20, 'ln_Y52qi73ct1TwR34YbzPBBQBx88jOahlDo9AzBReI', 'v1.TdBoQjOwhahpbRgx66F4LrC_84lWSdZ0gpexRTic-SF5TdRIBk8j', 'v1.KMhmQy7uB3U6kGo8OfSvEqenBLEkooafoiVmz1MO55zN', 'v1.V40HMgWv_8nylp31Na5ogwxEBbyudjDkBxZEyElMfYIWCZqfZHNXfI8O3JyTbdJkcxXHLbiCq0djqChF', 1500, '2032-12-31', NULL, NULL);
INSERT INTO public.card_codes VALUES ('aad8fe72-9e69-422a-9136-8425497c5999', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 7, 'L2hhSUnZ504RNR1e_WzfRuxKR3mVr6ylPOQKK7Z8KeE', 'v1.vGS5VJV_K1dEDAvC3MntyeeDw1KnQebfxvQO_432Y900VlBhHQ', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('a5c69c3f-7d89-4606-b615-db620b717537', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 8, '3qj2yU_dn5Xus3equKQ6vajvD19EQ7Grj_g5wDqtOIY', 'v1.JE-PDz9uTx2U1Lxv8pRmusIvMC9cHmQBzX18kS34WkdSfRYMvg', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('7b130ed5-5a11-4df5-99e1-59fd6a9f6ba4', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 9, 'rcgDs6jHXUQuyFGLnt4WWxQajsy79uPJxCSdbY51K3A', 'v1.nJwFQ5BpKQJf6j03T6N8XNtTU3R2CBvynORkMBTmUw60UEsT1A', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('205073bc-32ac-4dcc-96e5-b636467e4677', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 10, 'n-6ujP1wYq81C6aaDcA1rahpIuR_Lj7_W8iViWnsIu4', 'v1.FnOQoMdzjfhvCNqA5Sp7lanPQ2T0T5u57L9jgqMyi8_fBzlGuw', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('e756b571-f7c7-4bb3-b3c5-6574c0eb357b', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 11, 'WTRBjBYX5rdIkUPc37rBB3tfKHGtuTXHIm35t7cGMWA', 'v1.Pkbudd3fu3364mDny3qIqgGZZOZ10EOHj_jXWYPyu_WTSawTuQ', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('419bf046-d00c-4b4d-a3f1-5d1c720dd8ff', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 12, 'MUfbqk0BPzIDy53-GorzA-PAvT33k3ZtYMW0v7mAC5A', 'v1.72GVV1NAqJRqraSLBBb8aP-xy3EX-JT9-Nky1orAQO0BC7xoFw', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('079027a0-c15a-4e20-adfa-b50acfcfbe6f', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 13, 'ZfYVDVxHYp495z518Wf2v0j_4mrvDfbyYKFkVyXHI_E', 'v1.NyWYu8ElnddU_CH-zV7jNlomUboLZ9X9lixNvjCwJzl9Xkm9og', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('26904b94-b5ca-497f-a0ac-569c594865f3', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 14, '8mj1eocq9BJ5uTsC8VnDjahVd-YgnXRl9mEWKRW2uAY', 'v1.ILZJjyHYhzeLBhqI0pKHxqFiY4SjDQwlwrsww3UkRzOcVSlvUg', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('0cdfadb1-5168-4f53-975a-a300e7663837', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 15, 'jRNfKnbx7-KVNX6gXwHvrSL07KRpWrfzk2XT1RWzWjo', 'v1.p0ElBer1OVexgx52Deq4C3wBs_0ltMUDpXvUG8zm-gNxSXEKEg', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('ba20f3c5-0fdb-4ca0-a79f-97ab1f265b3c', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 16, 'vvonOhG321FjuDyNHJwrVyA8NkBEBF8YD0C3HxL_KIA', 'v1.Ls_NiI-AzfX9sOK9_QnrPVghsXCbEbw1VCk5E2644cAfuWWgGw', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('cb5812c6-c363-44f1-aff8-8c3a3afa9084', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 17, 's8h3bx0faxjFUMFB4MTigppDGQe3aXfF1r9rQqwJarU', 'v1.3MS5GfV9yVcy3LfQcSm1EE2lhmelc0IARvszMO5ZRJ8-G4IqMA', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('e5fcd533-e1a6-4866-bad9-7e4d011fb76c', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 18, 'sqVboU0T3EXeUZw3kzEcmu5mZYZnePvX1TjElDVR-dY', 'v1.rLYSJvvOac53sliFuAX3B83uv-s8xT4W6oGv3xKQP-MLMxGpVA', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('5e5edeff-c441-4414-a93a-316bf7761cc1', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 19, 'bWVmRfV2C9_cwt7UgX1iX_NWSa0Rpjnim8myKMrsyw8', 'v1.kH4tuI1HVQzjzB8Cv_x5OBd-_smAiIzVhYcVASlRaYOmlqezgw', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('855fc831-87cf-4893-8804-ee5837269b7e', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 20, 'gN-RkhxBpJ2MvHv4Swzqwg3RYtMVLnPJliUTja675Ms', 'v1.SQ4WxKM7NVjHyiDaXHC7KhErwATVcGjdQyikJG7Th1DKgtZNfQ', NULL, NULL, 1000, NULL, NULL, NULL);
INSERT INTO public.card_codes VALUES ('4ef10106-6cd0-48ba-8cd3-5b8c9cc35eae', '1d75f00d-b630-423d-8a04-8a9e8a0615cd', 'a2ba63db-b181-448d-a77f-7adfa735f28e', 1, 'TJxNaCi8hiRlxySUHI0-e6W-Vw9NQ0TYkigGffwweyo', 'v1.HXZuWazUXOHsEwizhIDqOg77bFBW93g41bopl9LAOduBVbenSg', NULL, NULL, 1200, NULL, NULL, '2031-03-02 20:00:21.835+00');
INSERT INTO public.card_codes VALUES ('1c02363a-2c01-4598-9bd0-25ae72315caf', '1d75f00d-b630-423d-8a04-8a9e8a0615cd', 'a2ba63db-b181-448d-a77f-7adfa735f28e', 2, 'NM5W5z3xyY96EQ93A1GVrOEHE34soeMz_BrAQqPUcAA', 'v1.YAf0EY7fqYFeE8qlFQfFvhcqsUGuHQLkSznV4lolmTuwB8D3Ug', NULL, NULL, 1200, NULL, NULL, '2031-03-02 20:00:21.835+00');
INSERT INTO public.card_codes VALUES ('84085342-e20b-4be4-8638-da334c009213', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 2, 'Rj6CWw35Eg5E-8s-2lFSiIyu3GwiPu3UFp6i09AvKbE', 'v1.vGcDuilmmCwu4T5Dg6lbbEZv2y9bcQnWgOzBdkHGP9D5MJeIfLV_', NULL, NULL, 1200, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('a8a821de-9f1b-41d0-97e7-aec9ecab7b68', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 3, 'LQc0tIG4IgFxr3MIs3EpxNlaOsuJD0kXxZI-LBXjBQs', 'v1.PjZJXmnDFp0GYuhfDs-KplAkHXRFm0Z_jBlgsolDxBMnI5RlFRPH', NULL, NULL, 1200, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('18f16372-4747-442d-8bc4-48746e62629f', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 4, 'KB1NaIfrBHYzkftw26kaRXrj0t-ctYdrVxP-oDIqHpI', 'v1.VNXmwjwRhNs5JhnDzGgxu0luvhAa51aYkUtJew6sTi7rWkqQSdv6', NULL, NULL, 1200, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('32ddc308-a7d2-4c9c-94e8-12ae7aaaeeae', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 5, 's_4U9k8YZJIYVZDFfj0ZT3ywytFNh9RTnseFxCF5HtU', 'v1.LBEAQBJBwCzxyeo7sOaBpqJRqE0VF2v619BNaGb6zuXS2tALFhA6', NULL, NULL, 1200, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('cbb04d24-60dd-4089-b355-18e0eb0b058f', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '6770b02b-c4e7-45dd-93b6-ad9d02b96750', 6, 'V64GYaTIbrvKjQYBlhD7yeqPcYMOcQ9G5LW-NDz--Lk', 'v1.xp4dwn5kZGMX9df8iE-PwiCNI882j3aytmnAFzjALqqkmfxLR_Ve', NULL, NULL, 1200, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('4b9dd7fe-6564-4c9b-8e89-779ced4651d0', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 1, 'nL0DdQrv-ev3sT49Ae9AacE0VzN-Fild2pJYcwu0pUQ', 'v1.K1t0cfDIVDVV5JRu8AMg5WwRm5hm6nC_e5bx4Rdo5NRSTcMpYA', NULL, NULL, 1000, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('7628e5ee-1db5-4b38-9adb-dc0276786239', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 2, 'wSIiJI7AhkSuwMyO80VdFoOYbuMOOW1ulrtN0L10R0g', 'v1.Uzb2wPQRrYkZpu6ky3lECJ24IHjSmnrLp2vrBYb89ZgA3JwBWQ', NULL, NULL, 1000, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('ec86626d-e381-47f7-9230-2fd2234e08cc', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 3, 'epFJS1BZsTdkvIvKPnaNywrJkuz8ZGxZ9d-r4m2ChlI', 'v1.r-EcTKmpmEpDBOmHOLve7Kzv9h61-nRa_-0XTB31ot7Ia71n2w', NULL, NULL, 1000, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('3a49c76f-1ded-460d-9d87-aec1dcd62446', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 4, 'xWmfL44NcYcHh9DvPaeEfiPU1nEiXvvs_A0ThZ084j4', 'v1.aeM7NlfdxFkGkkEOAfVkKHfaZGjE67SNKbMIV75SzLzgKPuZpg', NULL, NULL, 1000, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('f6da3b4e-d8c5-4733-9868-b8a0eed3bbeb', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 5, '0iDRukC0d73BS7zbwEhRkoURl6X_M89g8dpskHlv4ZE', 'v1.zfChTPPALkG8QaTAcZs4jmAjcLFKMIncOF1Dl59CBMkLm00k5Q', NULL, NULL, 1000, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('066264e1-804f-40f0-8b1d-02f2b123dace', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '0194270b-5b86-46ce-b92e-ace9f101dcb4', 6, '9kW7TyqHhHyHunayHYfsAjvQgTUMwlH5fb2kZey-b4A', 'v1.qFERsI9zJYwzuJD-PNA_1K3bw9kLKIzuenajYoM2pDeERRt0IA', NULL, NULL, 1000, NULL, '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('16f12b8e-4783-4dd2-9a96-97dc8d20d509', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 1, 'pCW1fOdLc46Y04XHGJi1SeCzrndIBzzaGqrJMvOoWXM', 'v1.Xkl19OtMpz6xuYqK8dr3BH3raPMJbTgufbfsPtmLkbIyjq3QayE7', 'v1.mAIgWlY8oQiQGduvRNWJQcDwhxU8zdFsjqe3D3GBIN2M', 'v1.yKQ23HeSQR4v3ACnh3tHqIa2UJd6uQGM2akZ7eQ2SwV6KH5qVbxlNDjdVMTn8RSmMbjl6HJIrAFHo63C', 1500, '2032-12-31', '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('0c2201c9-3beb-477a-befb-dfb15c21e3ee', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 2, 'fTMCC04fHESM8ynrfPb2rtt0Ag26Ye4QydIhMT4hkxI', 'v1.p6r7uot3tySBSCgHJ1MSi39M2kbr03V_8NXTfSlJg1dF44KJKKfA', 'v1.OGDJvofgWeaRslheFVd3y6PxZ5YSm7ib4Xq5zy-uO4Gd', 'v1.Y7G_MTC2cVAVSAo0ZLVNh2lHx2hv_m-_2PbluOW7HvKphusRl62RsgDaGPVTj4UPTR7YJnX4X0-Oavwv', 1500, '2032-12-31', '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('218b26c2-6973-4d89-91a4-db9987ca1570', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 3, 'Ekq3ID2F7ramrk-dolZSIozl2P9OKdxBJhq8HqdyYV0', 'v1.Yn9dp-bHatkPR-UkPlxrngDhEtyeSNiGBli6XICO2yaCPEbqtx_J', 'v1.eFbYoGGtolmgWmgJquTiD9KGO9k86c4uWDqUNNLwTrjR', 'v1.uPWyyD7uz-O4bXinLLnHbbR4LtsMH80TOTH9TZ0fYepBV6UBqkn2tp6IuYIPtg7Ozx6CuVSKJktKK2FJ', 1500, '2032-12-31', '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('026dd0e5-0b31-4c6a-962d-16d65fd98694', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 4, 'vbQZD-zCA6feI5ry6HDjynsKmysoBjwJrJx-FWP5B30', 'v1.eaXrPVBeDNBQxkmUcIIC1aUIjLQnflXpozlhFjjbp6evPV76ZCA0', 'v1.qRl3i5K7iQi4iXNF2wE8hlcXFtKtKscHcpJ4Zp9dUmTE', 'v1.YJ4VirS_CqRhAL7I-4IE4wuvCF6viT7e1Og15lnhX1IuYHM5gy0U9I2ZfOZeLh4CZFseh9K36RYoyC46', 1500, '2032-12-31', '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('94dfb75c-1bc3-4c41-8f11-cc0c70fa52cd', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 5, 'l1-8BMP6njfKeu_sIRHe08b-_nEt_ZMRUBie2UjCNVw', 'v1.OW9VbiLUWVlUo0tH53HvaNTv2QNnq8AXbUslEXSI8LkOLzVh-BDL', 'v1.bGwF-JtcCR98MBDRmdaEKHRyq4R5lDa1reo9Ld4tbl5V', 'v1.UgpyuuTCi-X3N7c88T9vGXfo2JsiaxKnwnMr5CEGJQmNjBSLhDXnMa6sEQwJwoAYwPEvsRfL8_MTxWpM', 1500, '2032-12-31', '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.card_codes VALUES ('209edda0-a650-4e72-aa94-b799e73c708f', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 6, 'HjK2zpRndBtuCl0oNmW3vrMcwhslP8m663Snl2CExl0', 'v1.ASxnpuF3tpZcp6DRuytEMyQchdes3Yc6xwl5z2_1wfSgSbZG3FmA', 'v1.77ja3ouJKS5hCN9nngYacay_veqKUy3yML5plivJYGWC', 'v1.KrtLyYjadI4Uu4RPbga34eWrLtrhhxSXXFbXKwI7-eImJXwhJFd5T0fv9gLjSnZ9gh56lNxhZHcvXm41', 1500, '2032-12-31', '2031-03-15 15:00:30.429+00', NULL);
INSERT INTO public.cards VALUES ('84085342-e20b-4be4-8638-da334c009213', '9826de20-1344-4b17-bb3d-a9be3a499081', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('18f16372-4747-442d-8bc4-48746e62629f', '670f8ae1-8e43-4f7b-be1a-f7e51aca57df', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('cbb04d24-60dd-4089-b355-18e0eb0b058f', '492c2753-144d-4524-a146-4514eaf824df', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('7628e5ee-1db5-4b38-9adb-dc0276786239', '9826de20-1344-4b17-bb3d-a9be3a499081', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('3a49c76f-1ded-460d-9d87-aec1dcd62446', '670f8ae1-8e43-4f7b-be1a-f7e51aca57df', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('f6da3b4e-d8c5-4733-9868-b8a0eed3bbeb', 'f6c76646-6d09-4712-8fb1-584e2025d2c2', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('066264e1-804f-40f0-8b1d-02f2b123dace', '492c2753-144d-4524-a146-4514eaf824df', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('16f12b8e-4783-4dd2-9a96-97dc8d20d509', '092f169d-584b-4383-84a2-150098e1edf4', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('0c2201c9-3beb-477a-befb-dfb15c21e3ee', '9826de20-1344-4b17-bb3d-a9be3a499081', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('026dd0e5-0b31-4c6a-962d-16d65fd98694', '670f8ae1-8e43-4f7b-be1a-f7e51aca57df', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('94dfb75c-1bc3-4c41-8f11-cc0c70fa52cd', 'f6c76646-6d09-4712-8fb1-584e2025d2c2', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('209edda0-a650-4e72-aa94-b799e73c708f', '492c2753-144d-4524-a146-4514eaf824df', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('4b9dd7fe-6564-4c9b-8e89-779ced4651d0', '092f169d-584b-4383-84a2-150098e1edf4', NULL, 0, 0, '2031-03-15 15:00:30.698+00', NULL, NULL);
INSERT INTO public.cards VALUES ('fc971605-8e39-4bfb-bb34-f1d8be579722', '092f169d-584b-4383-84a2-150098e1edf4', NULL, 0, 0, NULL, '2031-03-15 15:00:30.711+00', NULL);
INSERT INTO public.cards VALUES ('a8a821de-9f1b-41d0-97e7-aec9ecab7b68', '674dce5c-509e-48cc-a6ca-daf921244463', NULL, 1, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('ec86626d-e381-47f7-9230-2fd2234e08cc', '674dce5c-509e-48cc-a6ca-daf921244463', NULL, 1, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('218b26c2-6973-4d89-91a4-db9987ca1570', '674dce5c-509e-48cc-a6ca-daf921244463', NULL, 1, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('22ebf025-2cec-4d72-ba52-4b878b5d5e71', 'f6c76646-6d09-4712-8fb1-584e2025d2c2', '32ddc308-a7d2-4c9c-94e8-12ae7aaaeeae', 0, 0, NULL, NULL, NULL);
INSERT INTO public.cards VALUES ('32ddc308-a7d2-4c9c-94e8-12ae7aaaeeae', 'f6c76646-6d09-4712-8fb1-584e2025d2c2', NULL, 0, 0, NULL, NULL, '2031-03-20 20:00:00.753+00');
INSERT INTO public.code_batches VALUES ('6770b02b-c4e7-45dd-93b6-ad9d02b96750', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', false, 0, '2031-03-02 20:00:21.629+00');
INSERT INTO public.code_batches VALUES ('7916b0b0-7c4d-4681-9644-3a06b7aa81bb', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', false, 0, '2031-03-02 20:00:21.702+00');
INSERT INTO public.code_batches VALUES ('0194270b-5b86-46ce-b92e-ace9f101dcb4', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', true, 0, '2031-03-02 20:00:21.753+00');
INSERT INTO public.code_batches VALUES ('a2ba63db-b181-448d-a77f-7adfa735f28e', '1d75f00d-b630-423d-8a04-8a9e8a0615cd', false, 0, '2031-03-02 20:00:21.791+00');
INSERT INTO public.consents VALUES (1, 'daf6050c-9bc1-4d60-80b2-c28e944fe550', 'partner-updates', true, 'I agree to receive updates about partnership opportunities', 'The application form', '2026-12-31 21:00:13.310965+00');
INSERT INTO public.consents VALUES (2, 'ff88d746-0a55-4506-90d2-a72625ecc267', 'partner-updates', true, 'I agree to receive updates about partnership opportunities', 'The application form', '2026-12-31 21:00:13.432869+00');
INSERT INTO public.consents VALUES (3, 'ff88d746-0a55-4506-90d2-a72625ecc267', 'partner-updates', false, 'I agree to receive updates about partnership opportunities', 'An operator', '2026-12-31 21:00:13.509949+00');
INSERT INTO public.consents VALUES (4, 'e6fbd48d-4a20-448a-a0d4-8b6d3c38dc9c', 'news', true, 'Email me club news and new partner restaurants. I can unsubscribe at any time.', 'The confirmation page', '2026-12-31 21:00:14.651161+00');
INSERT INTO public.consents VALUES (5, '6095cc10-3675-422e-8a45-080cb2c0ec13', 'news', true, 'Email me club news and new partner restaurants. I can unsubscribe at any time.', 'The confirmation page', '2026-12-31 21:00:14.789525+00');
INSERT INTO public.consents VALUES (6, '126d5103-e6c8-45ee-b78b-d3b1309fd113', 'news', true, 'Email me club news and new partner restaurants. I can unsubscribe at any time.', 'The confirmation page', '2026-12-31 21:00:15.011803+00');
INSERT INTO public.consents VALUES (7, '235d38fb-defb-4077-9e47-7de5e767530a', 'news', true, 'Email me club news and new partner restaurants. I can unsubscribe at any time.', 'The confirmation page', '2026-12-31 21:00:15.16555+00');
INSERT INTO public.consents VALUES (8, '235d38fb-defb-4077-9e47-7de5e767530a', 'news', false, 'Unsubscribe from club news', 'An unsubscribe link', '2026-12-31 21:00:15.231965+00');
INSERT INTO public.consents VALUES (9, 'ef8144e7-6e9c-4d09-a554-6f1075f1c318', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (10, 'e8fc4d18-e70d-4931-8c67-c2e3adfb6712', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (11, '16505e30-e806-404d-92b2-736dfd6c0787', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (12, '219d1098-0df8-41f6-b864-c476068c4bb8', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (13, 'f95fdcb0-c084-4d9c-9d15-169a623fea2a', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (14, '8b484ce2-49e0-4e52-b261-731920e81417', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (15, '4e913345-d71e-4b6b-b0db-98e0f53b11c2', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (16, '46b2a164-3248-44d9-8705-8187b430a94a', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (18, '70f60fb6-b0b2-4fd4-a9f7-d3b9cb2fc122', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (19, '4fded294-1c25-4e35-b5aa-e92799d97598', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (20, 'ada32b8f-52ef-4d8c-a34b-4d5c94db5f15', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.consents VALUES (21, 'f3c8e624-2625-42a2-8108-60f23a82c072', 'news', true, 'At the market', 'An import', '2026-12-31 21:00:19.855577+00');
INSERT INTO public.counters VALUES ('posts-minute:2f3-LBf8VJ6c88PNxtZR-LOsVcKz5oqfDAbLTAYG83w', 1, 1798750871987);
INSERT INTO public.counters VALUES ('posts-hour:2f3-LBf8VJ6c88PNxtZR-LOsVcKz5oqfDAbLTAYG83w', 1, 1798754411987);
INSERT INTO public.counters VALUES ('guesses:VXdi_kn-rbdUi7oNr1ex63VyDSwoGvAtF4JgneP-sWM', 0, 1798751112074);
INSERT INTO public.counters VALUES ('password-guesses:83Jl-jlLIKPkdZu8CLJTTxBLCnimMAqPcGlZJtl7HH8', 0, 1798751112075);
INSERT INTO public.counters VALUES ('guesses:zA9m3KCSmtLfW1yOkwhnr2qb36KmIQbrJyms1H1SCFw', 0, 1798751113021);
INSERT INTO public.counters VALUES ('own-password-guesses:-nGiZuG_n7o3rRwRKVdGa0nSc-LEgoi1_2tRzoQMjRA', 0, 1798751113022);
INSERT INTO public.counters VALUES ('posts-minute:YxOsZub9fUApbFCIV46EbOBMifqIG8NpeCnPeCYq7TQ', 1, 1798750873115);
INSERT INTO public.counters VALUES ('posts-hour:YxOsZub9fUApbFCIV46EbOBMifqIG8NpeCnPeCYq7TQ', 1, 1798754413116);
INSERT INTO public.counters VALUES ('password-guesses:FN8gBYeW5dtf5EQmZGW8cPx584cWAmxmoWghL2xBYyA', 0, 1798751113122);
INSERT INTO public.counters VALUES ('guesses:GsqtGRV5h6tgHlXclMnHNNR2Og0WY1HtOkW_w47KGB8', 0, 1798751113121);
INSERT INTO public.counters VALUES ('posts-minute:2jsrDyl1KO5DHGEjtm2z5AKAu8AEfzZzbOMF5BtDmlg', 1, 1798750873214);
INSERT INTO public.counters VALUES ('posts-hour:2jsrDyl1KO5DHGEjtm2z5AKAu8AEfzZzbOMF5BtDmlg', 1, 1798754413214);
INSERT INTO public.counters VALUES ('guesses:LV824PQSJdHsCIsAUC3c6WI9IEe0TlP1VlZ4pMtJoCc', 0, 1798751113220);
INSERT INTO public.counters VALUES ('code-guesses:-nGiZuG_n7o3rRwRKVdGa0nSc-LEgoi1_2tRzoQMjRA', 0, 1798754413221);
INSERT INTO public.counters VALUES ('posts-minute:xUNiv69WTN3Ij0-sYVz7RnZWz_XC73rPTWlDO_FvMtY', 1, 1798750873289);
INSERT INTO public.counters VALUES ('posts-hour:xUNiv69WTN3Ij0-sYVz7RnZWz_XC73rPTWlDO_FvMtY', 1, 1798754413289);
INSERT INTO public.counters VALUES ('posts-minute:qeeTJpXR7UlTpYincgVDEQDV4c8dzKvU_wgUvxwuPHw', 1, 1798750873407);
INSERT INTO public.counters VALUES ('posts-hour:qeeTJpXR7UlTpYincgVDEQDV4c8dzKvU_wgUvxwuPHw', 1, 1798754413407);
INSERT INTO public.counters VALUES ('posts-minute:_uCkovAZZTksfu-Zju8c_89_iT8H0_Lvvtp8HilzwhQ', 1, 1798750873545);
INSERT INTO public.counters VALUES ('posts-hour:_uCkovAZZTksfu-Zju8c_89_iT8H0_Lvvtp8HilzwhQ', 1, 1798754413545);
INSERT INTO public.counters VALUES ('posts-hour:k4oJ3uTwbk4xTuJVqMn6IfBLlPW4xsKbYXwg_2ft2bU', 1, 1798754413590);
INSERT INTO public.counters VALUES ('posts-minute:k4oJ3uTwbk4xTuJVqMn6IfBLlPW4xsKbYXwg_2ft2bU', 1, 1798750873590);
INSERT INTO public.counters VALUES ('posts-minute:O4aEzc-A_7Tf39etZfc8Pnqo90xF0KxmpVfyQ5jyqqo', 1, 1798750873666);
INSERT INTO public.counters VALUES ('posts-hour:O4aEzc-A_7Tf39etZfc8Pnqo90xF0KxmpVfyQ5jyqqo', 1, 1798754413666);
INSERT INTO public.counters VALUES ('posts-minute:SRO9-zHQhc_WvDejm7CIPlWKLpzLLmTXD8lNHy_Uw5c', 1, 1798750873723);
INSERT INTO public.counters VALUES ('posts-hour:SRO9-zHQhc_WvDejm7CIPlWKLpzLLmTXD8lNHy_Uw5c', 1, 1798754413723);
INSERT INTO public.counters VALUES ('posts-minute:XeKGgh6qE1XJGhz6UeA4fjsvzta658fWRdDhNHZabqA', 1, 1798750873815);
INSERT INTO public.counters VALUES ('posts-hour:XeKGgh6qE1XJGhz6UeA4fjsvzta658fWRdDhNHZabqA', 1, 1798754413815);
INSERT INTO public.counters VALUES ('posts-minute:6or0-I-oZFVUtAjvXvEasupXui8kC51krGpZ0N9hyH4', 1, 1798750876338);
INSERT INTO public.counters VALUES ('posts-hour:Kmh2XJz2Eb7yNUEoiNhOakK7YyCCSy478gLLUI7uGRw', 1, 1798754413988);
INSERT INTO public.counters VALUES ('posts-minute:Kmh2XJz2Eb7yNUEoiNhOakK7YyCCSy478gLLUI7uGRw', 1, 1798750873988);
INSERT INTO public.counters VALUES ('posts-minute:uJrMFc3CwPivHchfdpyYCiw2iNaTEE7iUca95HgDPbw', 1, 1798750874036);
INSERT INTO public.counters VALUES ('posts-hour:uJrMFc3CwPivHchfdpyYCiw2iNaTEE7iUca95HgDPbw', 1, 1798754414036);
INSERT INTO public.counters VALUES ('posts-minute:RUkjoURpiK5iPPh5O67uvLWmJK3tnKiqGozZYJ_qnJc', 1, 1798750874069);
INSERT INTO public.counters VALUES ('posts-hour:RUkjoURpiK5iPPh5O67uvLWmJK3tnKiqGozZYJ_qnJc', 1, 1798754414069);
INSERT INTO public.counters VALUES ('posts-minute:obE1RoExZksjmXdzgnPBA0c2doIBLILc5yF1LfS6JsQ', 1, 1798750874120);
INSERT INTO public.counters VALUES ('posts-hour:obE1RoExZksjmXdzgnPBA0c2doIBLILc5yF1LfS6JsQ', 1, 1798754414120);
INSERT INTO public.counters VALUES ('posts-hour:1R6ipS2Bwne4InzB0gOBpQ1PANvpELOBAPJyfvdR_Zo', 1, 1798754416455);
INSERT INTO public.counters VALUES ('mail-cap:skyRKDHzW0_mmrolfH6rxcXZTGPpRAu3BnxrHy_dBVU', 8, 1798754413367);
INSERT INTO public.counters VALUES ('posts-minute:rQ9ORp9WDJLd5S48jO-YYyPbN2lV50DGVDifdb3hAt0', 1, 1798750874445);
INSERT INTO public.counters VALUES ('posts-hour:rQ9ORp9WDJLd5S48jO-YYyPbN2lV50DGVDifdb3hAt0', 1, 1798754414445);
INSERT INTO public.counters VALUES ('posts-minute:QnHAAGwWU0JRkL029l--zdSQS1PQoX8u2tbAaZIt5tI', 1, 1798750874566);
INSERT INTO public.counters VALUES ('posts-hour:QnHAAGwWU0JRkL029l--zdSQS1PQoX8u2tbAaZIt5tI', 1, 1798754414566);
INSERT INTO public.counters VALUES ('posts-minute:_pVIeZzB5j3vVtrStYa6v5YF0-zExTF1L1doxq4SgM0', 1, 1798750876519);
INSERT INTO public.counters VALUES ('posts-minute:5m6MDjSx_we_KhjobmjbKNTnA-xDlZXyrMl2fKlhM50', 1, 1798750874700);
INSERT INTO public.counters VALUES ('posts-hour:5m6MDjSx_we_KhjobmjbKNTnA-xDlZXyrMl2fKlhM50', 1, 1798754414701);
INSERT INTO public.counters VALUES ('posts-hour:72u3WJYm_abAgsO9akubOagNGh2yWjIw7hnyMWWtfWA', 1, 1798754416609);
INSERT INTO public.counters VALUES ('posts-minute:GNeCV03E71O8zomeDdCv7Ed75jileoAy006xblEkDYE', 1, 1798750874851);
INSERT INTO public.counters VALUES ('posts-hour:GNeCV03E71O8zomeDdCv7Ed75jileoAy006xblEkDYE', 1, 1798754414851);
INSERT INTO public.counters VALUES ('posts-minute:sZem5I7_CFIz8qRW5jb5pIr4aRU5AFAhE0_h8RKLZAg', 1, 1798750875062);
INSERT INTO public.counters VALUES ('posts-hour:sZem5I7_CFIz8qRW5jb5pIr4aRU5AFAhE0_h8RKLZAg', 1, 1798754415062);
INSERT INTO public.counters VALUES ('posts-minute:4xqnHS5S3mIZlQZc5HkNu7iJ6kRcumq97Akz4IeePbc', 1, 1798750876699);
INSERT INTO public.counters VALUES ('posts-minute:MojeD6Dq0v9NcAetwDJlhbnaA17CL4J1AHZ65JPz738', 1, 1798750875249);
INSERT INTO public.counters VALUES ('posts-hour:MojeD6Dq0v9NcAetwDJlhbnaA17CL4J1AHZ65JPz738', 1, 1798754415250);
INSERT INTO public.counters VALUES ('mail-cap:2Cys4ggvkMpIccdT2IPSjmyOt99awd1WuHAC2jMIE60', 8, 1798754415532);
INSERT INTO public.counters VALUES ('posts-minute:aF6pJZaW6Yn6-yXagA8A7KKWaN_iO8fth7qLY1hup6E', 1, 1798750875404);
INSERT INTO public.counters VALUES ('posts-hour:aF6pJZaW6Yn6-yXagA8A7KKWaN_iO8fth7qLY1hup6E', 1, 1798754415404);
INSERT INTO public.counters VALUES ('mail-cap:rbKUqezd7ar81jJw5yv7OnV5jdZ20MBZ1VZh4002aGU', 8, 1798754414182);
INSERT INTO public.counters VALUES ('posts-hour:E3UY5TYwZcDZaFdC6QmKe_E6xvPd7W4X1ySBSNW6jRo', 1, 1798754415475);
INSERT INTO public.counters VALUES ('posts-minute:E3UY5TYwZcDZaFdC6QmKe_E6xvPd7W4X1ySBSNW6jRo', 1, 1798750875475);
INSERT INTO public.counters VALUES ('posts-minute:IPSp42ViLJGTTsdax_yXjLMaQ5Ng_M-LcF990haVZ_k', 1, 1798750875597);
INSERT INTO public.counters VALUES ('posts-hour:IPSp42ViLJGTTsdax_yXjLMaQ5Ng_M-LcF990haVZ_k', 1, 1798754415597);
INSERT INTO public.counters VALUES ('posts-minute:Q4N18CyX5aPXCCzvYemRZzH__IWmBKp5a20elhqeDNw', 1, 1798750875622);
INSERT INTO public.counters VALUES ('posts-hour:Q4N18CyX5aPXCCzvYemRZzH__IWmBKp5a20elhqeDNw', 1, 1798754415622);
INSERT INTO public.counters VALUES ('posts-hour:g_ksReUNtRPTutRRHnDCyFec_FmVGUp_NPJNAJLaAvU', 1, 1798754416786);
INSERT INTO public.counters VALUES ('posts-minute:UBsIPE5Fzznc0c_rPMwgond_gI10uJF1EXfpFWns08o', 1, 1798750881754);
INSERT INTO public.counters VALUES ('posts-hour:nUXyAEF2Afb2dOYH2J77IE4o7PJMnAPzOBIKbPAmNpw', 1, 1798754422777);
INSERT INTO public.counters VALUES ('posts-minute:BVuTDp7rr8TTb3KzCKJkcFKMqQDWVZ0a91x5AjhNoWM', 1, 1798750883087);
INSERT INTO public.counters VALUES ('posts-hour:8U_Ge_lsyKyzR0z8T2bFPt2Xcx5oI_8OtT8kfFvJhKo', 1, 1798754423680);
INSERT INTO public.counters VALUES ('posts-minute:qeTDtqeKIKkEqfbSb2E4dZt_0uT-LyHm7ag8K9RafKw', 1, 1798750884564);
INSERT INTO public.counters VALUES ('posts-minute:bFmeLdOV4K604S3QAeQnetBiajxztvDELj5vLGK45Cg', 1, 1798750875654);
INSERT INTO public.counters VALUES ('posts-hour:Y8j6TKignFdzaYrru7lOP84dWABj7a0dXoAzSkoVHmc', 1, 1798754415852);
INSERT INTO public.counters VALUES ('posts-minute:bpDG9mSsaxI4mvrvuXv2_VpaeDH9tw-1fpu4adUYgkc', 1, 1798750875995);
INSERT INTO public.counters VALUES ('posts-hour:jg9hqSep7aG3QOzlAEaLYSARqegUAOh6-a3hQJKWues', 1, 1798754416162);
INSERT INTO public.counters VALUES ('guesses:Q-b8kPWddlY7uBascxiO7rxzeaVDKm1oSCMUQ6dDEnI', 0, 1798751116166);
INSERT INTO public.counters VALUES ('own-password-guesses:ZWQ4ks7ItmaAjcdq3GS-9WJX5LTV_Eq3htdxdOcFiXg', 0, 1798751116166);
INSERT INTO public.counters VALUES ('posts-minute:JR5rRTtAQ_d5RQzj6ERZcysOwcQvrpyeZWe5Fe0Ys-U', 1, 1798750876245);
INSERT INTO public.counters VALUES ('posts-hour:Rm_3U4RmrJCRcHh2PRURcIrStPHhpzzISv8y1LR96YU', 1, 1798754416297);
INSERT INTO public.counters VALUES ('guesses:1sCSBRcVBUVipPjYXpR6qEXTbqFy3w71HDd-syteDOQ', 0, 1798751116299);
INSERT INTO public.counters VALUES ('code-guesses:ZWQ4ks7ItmaAjcdq3GS-9WJX5LTV_Eq3htdxdOcFiXg', 0, 1798754416301);
INSERT INTO public.counters VALUES ('mail-cap:NZjOb5ZbJIH-JjFsBrMJUMRqx_jnIp8QSqePV5mXZo0', 2, 1798754415649);
INSERT INTO public.counters VALUES ('posts-hour:bFmeLdOV4K604S3QAeQnetBiajxztvDELj5vLGK45Cg', 1, 1798754415654);
INSERT INTO public.counters VALUES ('posts-minute:Y8j6TKignFdzaYrru7lOP84dWABj7a0dXoAzSkoVHmc', 1, 1798750875852);
INSERT INTO public.counters VALUES ('posts-hour:bpDG9mSsaxI4mvrvuXv2_VpaeDH9tw-1fpu4adUYgkc', 1, 1798754415995);
INSERT INTO public.counters VALUES ('posts-minute:jg9hqSep7aG3QOzlAEaLYSARqegUAOh6-a3hQJKWues', 1, 1798750876162);
INSERT INTO public.counters VALUES ('posts-hour:JR5rRTtAQ_d5RQzj6ERZcysOwcQvrpyeZWe5Fe0Ys-U', 1, 1798754416245);
INSERT INTO public.counters VALUES ('password-guesses:iiMP9QKBbSjF1cZejjkq2YFl8m-5FTfnmqW86E7C848', 0, 1798751116254);
INSERT INTO public.counters VALUES ('guesses:eomYJ7KzPp3uWK1CPKVZRRMt0bb85cCtRa_EYI9Q7iU', 0, 1798751116252);
INSERT INTO public.counters VALUES ('posts-minute:Rm_3U4RmrJCRcHh2PRURcIrStPHhpzzISv8y1LR96YU', 1, 1798750876297);
INSERT INTO public.counters VALUES ('posts-hour:6or0-I-oZFVUtAjvXvEasupXui8kC51krGpZ0N9hyH4', 1, 1798754416338);
INSERT INTO public.counters VALUES ('posts-minute:1R6ipS2Bwne4InzB0gOBpQ1PANvpELOBAPJyfvdR_Zo', 1, 1798750876455);
INSERT INTO public.counters VALUES ('posts-hour:_pVIeZzB5j3vVtrStYa6v5YF0-zExTF1L1doxq4SgM0', 1, 1798754416519);
INSERT INTO public.counters VALUES ('own-password-guesses:d9_yJC4x2TKgH-mLM48IbdT6yVBYGXr2NSPBpaTT3t4', 0, 1798751116521);
INSERT INTO public.counters VALUES ('guesses:hgQUSj-bqKJL1IxlAI0rJF3j0noYjPe_PHdm_Vaz4o0', 0, 1798751116521);
INSERT INTO public.counters VALUES ('mail-cap:dPUMUoEXz2dgjWwTWs5rqA6-0cIiwq0uGRny5918Azc', 1, 1798754416566);
INSERT INTO public.counters VALUES ('posts-minute:72u3WJYm_abAgsO9akubOagNGh2yWjIw7hnyMWWtfWA', 1, 1798750876609);
INSERT INTO public.counters VALUES ('posts-hour:4xqnHS5S3mIZlQZc5HkNu7iJ6kRcumq97Akz4IeePbc', 1, 1798754416699);
INSERT INTO public.counters VALUES ('posts-minute:g_ksReUNtRPTutRRHnDCyFec_FmVGUp_NPJNAJLaAvU', 1, 1798750876786);
INSERT INTO public.counters VALUES ('posts-hour:UBsIPE5Fzznc0c_rPMwgond_gI10uJF1EXfpFWns08o', 1, 1798754421754);
INSERT INTO public.counters VALUES ('posts-minute:nUXyAEF2Afb2dOYH2J77IE4o7PJMnAPzOBIKbPAmNpw', 1, 1798750882777);
INSERT INTO public.counters VALUES ('posts-hour:BVuTDp7rr8TTb3KzCKJkcFKMqQDWVZ0a91x5AjhNoWM', 1, 1798754423087);
INSERT INTO public.counters VALUES ('posts-minute:8U_Ge_lsyKyzR0z8T2bFPt2Xcx5oI_8OtT8kfFvJhKo', 1, 1798750883680);
INSERT INTO public.counters VALUES ('posts-hour:qeTDtqeKIKkEqfbSb2E4dZt_0uT-LyHm7ag8K9RafKw', 1, 1798754424564);
INSERT INTO public.counters VALUES ('posts-minute:DhIImqhfarc0CPabsuim5Bga3V2qFkVDijW9l0eEw0o', 1, 1798750887714);
INSERT INTO public.counters VALUES ('posts-hour:DhIImqhfarc0CPabsuim5Bga3V2qFkVDijW9l0eEw0o', 1, 1798754427714);
INSERT INTO public.counters VALUES ('posts-hour:QGjI02OWeC8oSaK_LcRowVmY2QuvqXLl55AFgomnb18', 1, 1798754427820);
INSERT INTO public.counters VALUES ('posts-minute:QGjI02OWeC8oSaK_LcRowVmY2QuvqXLl55AFgomnb18', 1, 1798750887820);
INSERT INTO public.counters VALUES ('posts-hour:eLee_vyaUBqx5yIj00n7TCFoXmXB409E6NkYhtCEkyg', 1, 1798754427933);
INSERT INTO public.counters VALUES ('posts-minute:eLee_vyaUBqx5yIj00n7TCFoXmXB409E6NkYhtCEkyg', 1, 1798750887933);
INSERT INTO public.counters VALUES ('posts-minute:ISpDPoksPSzXeVsnPTD77I_1QrwCmo1g_kPt-vBKsxA', 1, 1798750888048);
INSERT INTO public.counters VALUES ('posts-hour:ISpDPoksPSzXeVsnPTD77I_1QrwCmo1g_kPt-vBKsxA', 1, 1798754428048);
INSERT INTO public.counters VALUES ('posts-minute:SVQDqTU9ZUCFRWtDXs9Z1UY1kGivYC73A1YuhlMif6g', 1, 1798750888085);
INSERT INTO public.counters VALUES ('posts-hour:SVQDqTU9ZUCFRWtDXs9Z1UY1kGivYC73A1YuhlMif6g', 1, 1798754428085);
INSERT INTO public.counters VALUES ('posts-minute:9E_k2SQgDrOA57ik6fjbieSjlsApViw-2Sb0kSIxAf8', 1, 1798750888098);
INSERT INTO public.counters VALUES ('posts-hour:9E_k2SQgDrOA57ik6fjbieSjlsApViw-2Sb0kSIxAf8', 1, 1798754428098);
INSERT INTO public.counters VALUES ('posts-minute:H15VynSOIkp-ZbNtPSuKm-BB62Id6nrltMDQmhQlMVI', 1, 1798750888129);
INSERT INTO public.counters VALUES ('posts-hour:H15VynSOIkp-ZbNtPSuKm-BB62Id6nrltMDQmhQlMVI', 1, 1798754428129);
INSERT INTO public.counters VALUES ('posts-minute:mivvpod6ToZGgyGrFvMguQDsBUwEOg7v-8KMA0WUFYo', 1, 1798750888235);
INSERT INTO public.counters VALUES ('posts-hour:mivvpod6ToZGgyGrFvMguQDsBUwEOg7v-8KMA0WUFYo', 1, 1798754428235);
INSERT INTO public.counters VALUES ('guesses:CGdpWguL9-r2QqtKpW1kY1h2vXGTPGGa6zakeB6bMAw', 0, 1798751128250);
INSERT INTO public.counters VALUES ('own-password-guesses:YPcNnhrgE95sP4MRRlmnvAz_PQseeWjSct0DkYH65zs', 0, 1798751128251);
INSERT INTO public.data_key VALUES (1, '{v1.d8NgmdU135rReyvHu50ACfUu8SVUQYeDF8hNSZq5KYMbx6aXmUWORc2jiYYOa4x-U2lbwgDhuupQemGKvdjPI2N6ckkqcFe28v1ZKSazYmaSy5_k0WmQiQqf1so}');
INSERT INTO public.desk_rules VALUES (1, false);
INSERT INTO public.import_faults VALUES ('f2a48365-a427-4bde-8ec0-8f4f851c4afd', 15, 'Email: “nowhere” is not an email address', '["No Address", "nowhere"]');
INSERT INTO public.imports VALUES ('f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'market.csv', 'done', NULL, NULL, NULL, 14, '', '["Name", "Email"]', 'At the market', 14, '{"added": 13, "known": 0, "faulty": 1, "bounced": 0, "repeated": 0, "applications": 0, "unsubscribed": 0}', 0, 0, '2026-12-31 21:00:19.525563+00', '2026-12-31 21:00:19.590762+00', '2026-12-31 21:00:19.899178+00');
INSERT INTO public.ledger VALUES (1, '42486520-4c98-4ab4-84cc-0565ba86bf70', 'operator:8c087c7a-1bf2-4e5e-9161-60aba6f77a5d', 'operator', 3, 5700, NULL, false, 'Cash at the market', '2031-03-02 20:00:22.844+00');
INSERT INTO public.ledger VALUES (2, '0fcf613b-6c12-406f-9695-5ff7fbafe14a', 'operator:cbf97a0e-c8b0-49cc-83da-c20c9ffced7b', 'operator', 1, NULL, NULL, false, 'A prize', '2031-03-02 20:00:22.917+00');
INSERT INTO public.ledger VALUES (4, 'ac5b50cd-5e88-4e06-93e9-18c0ed221d9f', 'operator:3ae44639-e89a-4899-8f96-afd8946e7c4e', 'operator', 3, 5700, NULL, false, 'Cash', '2031-03-02 20:00:23.07+00');
INSERT INTO public.ledger VALUES (5, 'ac5b50cd-5e88-4e06-93e9-18c0ed221d9f', 'operator:297faa57-0dd7-4266-ae41-9409a4098e27', 'operator', -1, NULL, NULL, false, 'Miscounted', '2031-03-02 20:00:23.12+00');
INSERT INTO public.ledger VALUES (6, '4d6c168e-3dbe-404c-8353-e32e7effb7d7', 'invoice:in_2b13300184d19ac7b1c81aba', 'payment', 3, 5700, NULL, true, '', '2031-03-02 20:00:23+00');
INSERT INTO public.ledger VALUES (7, '8a35a9be-176a-4e84-b713-8f99d1d4e970', 'invoice:in_0d6a916db28467d285b84cbb', 'payment', 1, 2500, NULL, true, '', '2031-03-02 20:00:24+00');
INSERT INTO public.ledger VALUES (8, 'f6fe3b75-73a3-4e49-8c28-74a62b6f26e8', 'invoice:in_9efd735552c3293d7d4c9c7a', 'payment', 6, 9000, NULL, true, '', '2031-03-02 20:00:24+00');
INSERT INTO public.ledger VALUES (10, 'fa46a0e8-3f2b-4592-aebe-1ba46595dd47', 'invoice:in_9f66c280ca5f0cf07cf828b4', 'payment', 1, 2500, NULL, true, '', '2031-03-02 20:00:25+00');
INSERT INTO public.ledger VALUES (13, 'ba666a56-4ed2-454f-8511-87d24bbc6199', 'invoice:in_06589fc8d2a91c7218f92894', 'payment', 3, 5700, NULL, true, '', '2031-03-02 20:00:26+00');
INSERT INTO public.ledger VALUES (15, 'ba666a56-4ed2-454f-8511-87d24bbc6199', 'refund:invoice:in_06589fc8d2a91c7218f92894', 'refund', -3, -5700, 'invoice:in_06589fc8d2a91c7218f92894', true, '', '2031-03-02 20:00:27.072+00');
INSERT INTO public.ledger VALUES (22, '0fcf613b-6c12-406f-9695-5ff7fbafe14a', 'package:9826de20-1344-4b17-bb3d-a9be3a499081', 'package', -1, NULL, NULL, false, '', '2031-03-15 15:00:30.429+00');
INSERT INTO public.ledger VALUES (23, '42486520-4c98-4ab4-84cc-0565ba86bf70', 'package:092f169d-584b-4383-84a2-150098e1edf4', 'package', -1, NULL, NULL, false, '', '2031-03-15 15:00:30.429+00');
INSERT INTO public.ledger VALUES (24, '4d6c168e-3dbe-404c-8353-e32e7effb7d7', 'package:670f8ae1-8e43-4f7b-be1a-f7e51aca57df', 'package', -1, NULL, NULL, false, '', '2031-03-15 15:00:30.429+00');
INSERT INTO public.ledger VALUES (26, '8a35a9be-176a-4e84-b713-8f99d1d4e970', 'package:f6c76646-6d09-4712-8fb1-584e2025d2c2', 'package', -1, NULL, NULL, false, '', '2031-03-15 15:00:30.429+00');
INSERT INTO public.ledger VALUES (27, 'fa46a0e8-3f2b-4592-aebe-1ba46595dd47', 'package:492c2753-144d-4524-a146-4514eaf824df', 'package', -1, NULL, NULL, false, '', '2031-03-15 15:00:30.429+00');
INSERT INTO public.ledger VALUES (28, 'd0c19da7-84d1-4c14-a6ac-1e33b8a94f38', 'operator:d4830cd0-affe-4025-b6db-56e7d38e929f', 'operator', 3, 5700, NULL, false, 'Cash, after the 15th', '2031-03-20 20:00:00.033+00');
INSERT INTO public.ledger VALUES (3, '741c6fd7-f3ed-4d21-92b3-4fd6b9742210', 'operator:53876423-09a6-47b1-8ff0-52fe728e0b92', 'operator', 2, 5000, NULL, false, '', '2031-03-02 20:00:22.989+00');
INSERT INTO public.ledger VALUES (25, '741c6fd7-f3ed-4d21-92b3-4fd6b9742210', 'package:674dce5c-509e-48cc-a6ca-daf921244463', 'package', -1, NULL, NULL, false, '', '2031-03-15 15:00:30.429+00');
INSERT INTO public.ledger VALUES (29, 'b592d8c1-222b-490c-bab9-7de9b4c49dab', 'operator:e2cb889c-2867-428e-a4e0-3e06f3439f01', 'operator', 2, 5000, NULL, false, 'Cash', '2031-03-20 20:00:00.768+00');
INSERT INTO public.letters VALUES ('01cc35df-9b5f-49d6-b24a-255a57597100', 'Still a draft', '**Still a draft**, from the club.', 'news', 2, 'draft', 0, '2026-12-31 21:00:16.907684+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.letters VALUES ('e38882b3-b997-48eb-9848-e6557ed76271', 'Pie season', '**Pie season**, from the club.', 'news', 2, 'sent', 3, '2026-12-31 21:00:16.925558+00', NULL, '2031-03-02 20:00:18.537+00', NULL, NULL, NULL);
INSERT INTO public.letters VALUES ('0c04b8bb-9000-4c90-8f99-c7bfa7a6cb60', 'Your table is ready', '**Your table is ready**, from the club.', 'invitation', 2, 'sent', 2, '2026-12-31 21:00:16.951618+00', NULL, '2031-03-02 20:00:18.568+00', NULL, '2', NULL);
INSERT INTO public.mail_channels VALUES ('mail', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.mail_outcomes VALUES ('throttled', 4);
INSERT INTO public.mail_outcomes VALUES ('refused', 1);
INSERT INTO public.mail_outcomes VALUES ('sent', 86);
INSERT INTO public.mail_outcomes VALUES ('deferred', 8);
INSERT INTO public.mailings VALUES ('e38882b3-b997-48eb-9848-e6557ed76271', '{"html": "<p><strong>Pie season</strong>, from the club.</p>\n", "subject": "Pie season"}');
INSERT INTO public.mailings VALUES ('0c04b8bb-9000-4c90-8f99-c7bfa7a6cb60', '{"html": "<p><strong>Your table is ready</strong>, from the club.</p>\n", "subject": "Your table is ready"}');
INSERT INTO public.memberships VALUES ('42486520-4c98-4ab4-84cc-0565ba86bf70', 'a945d062-adba-464b-8be1-ba63c0f7f129', NULL, NULL, '2031-03-02 20:00:22.849+00', true, NULL, false, NULL, NULL);
INSERT INTO public.memberships VALUES ('0fcf613b-6c12-406f-9695-5ff7fbafe14a', 'c94577d5-a633-4488-ba5b-23e8cc090d07', NULL, NULL, '2031-03-02 20:00:22.921+00', true, NULL, false, NULL, NULL);
INSERT INTO public.memberships VALUES ('ac5b50cd-5e88-4e06-93e9-18c0ed221d9f', '429833fc-7da9-470c-9d6e-c9d9d8d27585', NULL, NULL, '2031-03-02 20:00:23.076+00', true, '2031-03-02 20:00:23.156+00', false, NULL, NULL);
INSERT INTO public.memberships VALUES ('ba666a56-4ed2-454f-8511-87d24bbc6199', '959766a3-5c6d-484f-b15f-5ed3f933c24a', NULL, NULL, '2031-03-02 20:00:26+00', true, NULL, false, 'cs_be71fb6cae188fcb4556c5b8', NULL);
INSERT INTO public.memberships VALUES ('fa46a0e8-3f2b-4592-aebe-1ba46595dd47', '2040ce44-6bfd-4a83-af6e-a7408e779678', NULL, NULL, '2031-03-02 20:00:25+00', true, NULL, false, 'cs_4fa9b497df453e507bbb40a9', NULL);
INSERT INTO public.memberships VALUES ('f6fe3b75-73a3-4e49-8c28-74a62b6f26e8', '6085031f-cedc-4d9d-ac4d-900d4be37858', NULL, NULL, '2031-03-02 20:00:24+00', true, '2031-03-02 20:00:25.094+00', false, 'cs_0e7690c03170c1017c4b1389', NULL);
INSERT INTO public.memberships VALUES ('8a35a9be-176a-4e84-b713-8f99d1d4e970', 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', NULL, NULL, '2031-03-02 20:00:24+00', true, NULL, false, 'cs_1581b231ee82e1924bdbdf16', NULL);
INSERT INTO public.memberships VALUES ('4d6c168e-3dbe-404c-8353-e32e7effb7d7', '4785650c-f23b-4f5f-b71f-674d94d554d5', NULL, NULL, '2031-03-02 20:00:23+00', true, NULL, false, 'cs_4b17fb32a50f227a458aa2c4', NULL);
INSERT INTO public.memberships VALUES ('d0c19da7-84d1-4c14-a6ac-1e33b8a94f38', 'abb7059f-8bc7-4d91-8bd4-43a64d914c14', NULL, NULL, '2031-03-20 20:00:00.035+00', true, NULL, false, NULL, NULL);
INSERT INTO public.memberships VALUES ('741c6fd7-f3ed-4d21-92b3-4fd6b9742210', NULL, NULL, NULL, '2031-03-02 20:00:22.997+00', true, NULL, false, NULL, '2031-03-20 20:00:00.274+00');
INSERT INTO public.memberships VALUES ('b592d8c1-222b-490c-bab9-7de9b4c49dab', '04218c27-dcb1-4653-b5b7-10b0b840adc6', NULL, NULL, '2031-03-20 20:00:00.769+00', true, '2031-03-20 20:00:00.796+00', false, NULL, NULL);
INSERT INTO public.memberships VALUES ('b4c80457-7647-448b-8de2-8ca0b9acbdc8', '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', NULL, '2031-03-20 20:00:00.831+00', NULL, false, NULL, false, NULL, NULL);
INSERT INTO public.migrations VALUES (1, 1798160000000, 'Counters1798160000000');
INSERT INTO public.migrations VALUES (2, 1798160100000, 'Outbox1798160100000');
INSERT INTO public.migrations VALUES (3, 1798160200000, 'Subscribers1798160200000');
INSERT INTO public.migrations VALUES (4, 1798160300000, 'Waitlist1798160300000');
INSERT INTO public.migrations VALUES (5, 1798160400000, 'Accounts1798160400000');
INSERT INTO public.migrations VALUES (6, 1798160500000, 'Letters1798160500000');
INSERT INTO public.migrations VALUES (7, 1798160600000, 'Desk1798160600000');
INSERT INTO public.migrations VALUES (8, 1798160800000, 'LongLists1798160800000');
INSERT INTO public.migrations VALUES (9, 1798199900000, 'IndexedCounts1798199900000');
INSERT INTO public.migrations VALUES (10, 1798200000000, 'People1798200000000');
INSERT INTO public.migrations VALUES (11, 1798200100000, 'Consents1798200100000');
INSERT INTO public.migrations VALUES (12, 1798200200000, 'Search1798200200000');
INSERT INTO public.migrations VALUES (13, 1798205000000, 'DataKey1798205000000');
INSERT INTO public.migrations VALUES (14, 1798210000000, 'Jobs1798210000000');
INSERT INTO public.migrations VALUES (15, 1798230000000, 'RepeatedPosts1798230000000');
INSERT INTO public.migrations VALUES (16, 1798240000000, 'FinishedFarewells1798240000000');
INSERT INTO public.migrations VALUES (17, 1798240100000, 'DoNotMail1798240100000');
INSERT INTO public.migrations VALUES (18, 1798240200000, 'LetterBatches1798240200000');
INSERT INTO public.migrations VALUES (19, 1798240300000, 'PushBack1798240300000');
INSERT INTO public.migrations VALUES (20, 1798260000000, 'Memberships1798260000000');
INSERT INTO public.migrations VALUES (21, 1798270000000, 'Partners1798270000000');
INSERT INTO public.migrations VALUES (22, 1798280000000, 'Shipments1798280000000');
INSERT INTO public.migrations VALUES (23, 1798290000000, 'ImportsAndSources1798290000000');
INSERT INTO public.migrations VALUES (24, 1798300500000, 'MergedPeople1798300500000');
INSERT INTO public.migrations VALUES (25, 1798310000000, 'DeskRules1798310000000');
INSERT INTO public.migrations VALUES (26, 1798320000000, 'SessionAge1798320000000');
INSERT INTO public.migrations VALUES (27, 1798340000000, 'CodesOnce1798340000000');
INSERT INTO public.migrations VALUES (28, 1798370000000, 'MembersByAge1798370000000');
INSERT INTO public.operator_actions VALUES ('b416b745-ad97-48a6-ab9c-a7be979b9ee5', 'Invited an operator', 'f08858ee-3682-4ac4-86ed-ea53b7d44fa8', '2026-12-31 21:00:12.148409+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '78d62a46-02ad-4c71-b4dc-74e1e7c0b120', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('2ba3083e-b558-4ee6-8bab-b3351c7ce93a', 'Invited an operator', 'b3bba9c8-0fc0-4a2e-8896-b6448c283f16', '2026-12-31 21:00:12.543686+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '02c1d487-db6e-4036-88a7-c6617cbb9f87', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('ec3cf2a1-69fd-4536-a539-9851749aa6cc', 'Invited an operator', '81eb57b1-b572-401f-a208-2b788d68e50c', '2026-12-31 21:00:12.707468+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '37ff8434-4acf-4e50-ada9-d0bfef546311', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('67d298af-d30d-4d5b-a13e-59e4ef76e8c4', 'Saved notes on an application', 'daf6050c-9bc1-4d60-80b2-c28e944fe550', '2026-12-31 21:00:13.37128+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '056f5188-472d-4d93-8b44-81ec4173f7ad', 'D’Arcy’s Phở & 餃子', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('730a45ea-c1c7-4ad7-9eb8-056f929a3aa5', 'Approved an application', 'ff88d746-0a55-4506-90d2-a72625ecc267', '2026-12-31 21:00:13.454729+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '04434a8c-9ca9-41ea-b15f-d6f3d0e03c53', 'First Cart', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('7530d0d5-0598-4cb9-9f54-d82a33815db5', 'Recorded that an applicant withdrew consent', 'ff88d746-0a55-4506-90d2-a72625ecc267', '2026-12-31 21:00:13.494946+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '04434a8c-9ca9-41ea-b15f-d6f3d0e03c53', 'First Cart', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('1f584fa0-6c58-4076-86ab-8a06f1e08035', 'Declined an application', '84dc1bd9-0121-4312-8d92-886e97ed198a', '2026-12-31 21:00:13.630038+00', '02c1d487-db6e-4036-88a7-c6617cbb9f87', '58566dbc-bbe0-4f5c-ab74-436398ff16ab', 'Far Away Diner', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('67ac438d-eed1-4b29-b191-f279ac8d1133', 'Saved a draft letter', '01cc35df-9b5f-49d6-b24a-255a57597100', '2026-12-31 21:00:16.907684+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Still a draft', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('5a25b6b2-8dee-4f5d-bd6c-0e604910b749', 'Saved a draft letter', 'e38882b3-b997-48eb-9848-e6557ed76271', '2026-12-31 21:00:16.925558+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Pie season', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('51ea6d05-682e-414c-b5db-d6eb76c6e6c7', 'Saved a draft letter', '0c04b8bb-9000-4c90-8f99-c7bfa7a6cb60', '2026-12-31 21:00:16.951618+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Your table is ready', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('37688b33-73f7-4a2d-8c48-d924a0d02f61', 'Started sending a letter', 'e38882b3-b997-48eb-9848-e6557ed76271', '2026-12-31 21:00:16.965396+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Pie season', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('6f0d85cf-dd47-4c6b-b008-24efe90313f1', 'Started sending a letter', '0c04b8bb-9000-4c90-8f99-c7bfa7a6cb60', '2026-12-31 21:00:17.003141+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Your table is ready', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('45bc75a8-236e-4404-8fe8-527efdcbbeaf', 'Imported a list', 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', '2026-12-31 21:00:19.590762+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'market.csv', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('3cd0bbda-747b-4fe1-882b-41b2dcd1dfe9', 'Added a partner', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '2026-12-31 21:00:19.949244+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Noodle Cart', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('893b326b-52ec-4c3f-b94f-ae64b7ec39be', 'Added a partner', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '2026-12-31 21:00:19.978245+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Bistro Zoë', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('ee6c3e19-2310-43e4-a1c2-e2e293188dcf', 'Added a partner', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '2026-12-31 21:00:19.993317+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Corner Bakery', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('e23abe56-71ff-4c3a-a3c6-dbf3b33796cf', 'Added a partner', '1d75f00d-b630-423d-8a04-8a9e8a0615cd', '2026-12-31 21:00:20.018124+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Shut Diner', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('c5be78ee-9537-40fb-b2fe-c092e296edfa', 'Added 20 codes', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '2026-12-31 21:00:20.068946+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Noodle Cart', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('8c9dff07-78e6-4001-9810-640f3c66c9f0', 'Added 20 codes', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e', '2026-12-31 21:00:20.141809+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Bistro Zoë', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('d4305a1f-dee3-4db4-b4a6-a8c68a34c344', 'Made 20 codes', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', '2026-12-31 21:00:20.191378+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Corner Bakery', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('bfd7e910-d658-4e12-86f0-5fcd65ca1a33', 'Added 2 codes', '1d75f00d-b630-423d-8a04-8a9e8a0615cd', '2026-12-31 21:00:20.230754+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Shut Diner', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('448c5d32-6313-4d57-a6d6-f7ac41bdbbe2', 'Withdrew 2 codes', '1d75f00d-b630-423d-8a04-8a9e8a0615cd', '2026-12-31 21:00:20.278524+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Shut Diner', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('31cdab0c-c1f1-40c1-8aff-2b855fb50809', 'Marked a partner as closed', '1d75f00d-b630-423d-8a04-8a9e8a0615cd', '2026-12-31 21:00:20.323013+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Shut Diner', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('e2adfcbb-a1e8-45c0-af03-9edca16562af', 'Saved a partner’s photo', '233ae584-ce79-4ed8-8f45-bad0d3cd3055', '2026-12-31 21:00:21.245791+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'Noodle Cart', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('45603fdf-c10a-4005-912b-6050f083a999', 'Added 3 paid months', 'a945d062-adba-464b-8be1-ba63c0f7f129', '2026-12-31 21:00:21.279927+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', 'a945d062-adba-464b-8be1-ba63c0f7f129', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('ff2b36d3-eff1-449d-b529-c784d3f7c586', 'Added 1 paid month', 'c94577d5-a633-4488-ba5b-23e8cc090d07', '2026-12-31 21:00:21.324722+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', 'c94577d5-a633-4488-ba5b-23e8cc090d07', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('7fb7ff3e-c3ac-4b9e-a6e3-b06e765084bf', 'Added 3 paid months', '429833fc-7da9-470c-9d6e-c9d9d8d27585', '2026-12-31 21:00:21.498357+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '429833fc-7da9-470c-9d6e-c9d9d8d27585', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('877e63a1-49b7-4ed2-bd8b-c735d6b1566d', 'Took back 1 paid month', '429833fc-7da9-470c-9d6e-c9d9d8d27585', '2026-12-31 21:00:21.55695+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '429833fc-7da9-470c-9d6e-c9d9d8d27585', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('7b500905-3a24-4add-9329-2dd37dcf3f3e', 'Paused a membership', '429833fc-7da9-470c-9d6e-c9d9d8d27585', '2026-12-31 21:00:21.59101+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '429833fc-7da9-470c-9d6e-c9d9d8d27585', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('f977d963-8ec2-44eb-935b-554bd19aa7d8', 'Invited a person out of turn', '4785650c-f23b-4f5f-b71f-674d94d554d5', '2026-12-31 21:00:21.640205+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '4785650c-f23b-4f5f-b71f-674d94d554d5', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('54bcde54-ed24-4cde-8fff-956a8ef29c5b', 'Invited a person out of turn', 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', '2026-12-31 21:00:22.648795+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('3dd7069a-e18b-475c-b2ad-99d5863bfbf6', 'Invited a person out of turn', '6085031f-cedc-4d9d-ac4d-900d4be37858', '2026-12-31 21:00:23.038523+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '6085031f-cedc-4d9d-ac4d-900d4be37858', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('88a7b34f-2e50-48e9-9534-af01cc0b5caf', 'Paused a membership', '6085031f-cedc-4d9d-ac4d-900d4be37858', '2026-12-31 21:00:23.528679+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '6085031f-cedc-4d9d-ac4d-900d4be37858', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('2a7d46b3-d9aa-4bda-831a-d88bd5c4325d', 'Invited a person out of turn', '2040ce44-6bfd-4a83-af6e-a7408e779678', '2026-12-31 21:00:23.561667+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '2040ce44-6bfd-4a83-af6e-a7408e779678', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('5bd29539-4536-4e63-b5d7-dee3788cbc91', 'Invited a person out of turn', '959766a3-5c6d-484f-b15f-5ed3f933c24a', '2026-12-31 21:00:24.536446+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '959766a3-5c6d-484f-b15f-5ed3f933c24a', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('10b824f1-a590-4ee6-8764-aade22b87567', 'Invited a person out of turn', '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', '2026-12-31 21:00:25.595796+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('1314faf2-798e-4a8b-b63c-52b248af1728', 'Picked a shipment’s partners', NULL, '2026-12-31 21:00:25.625663+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'March 2031', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('f2875d2f-c66d-4ddb-b7e2-e8d5c76f4466', 'Approved a shipment', NULL, '2026-12-31 21:00:26.052711+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'March 2031', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('1ccb7466-142d-4f08-b00f-63c6e767fc90', 'Added 3 paid months', 'abb7059f-8bc7-4d91-8bd4-43a64d914c14', '2026-12-31 21:00:26.886382+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', 'abb7059f-8bc7-4d91-8bd4-43a64d914c14', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('6660383b-e272-44d7-9a44-0b08f711e92b', 'Added 2 paid months', '1bda9446-f88e-4625-aabb-16403a094caf', '2026-12-31 21:00:21.405995+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, '(erased)', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('a7892bb7-c7e4-416b-9687-57e8addce980', 'Erased a person', '1bda9446-f88e-4625-aabb-16403a094caf', '2026-12-31 21:00:27.123721+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, '(erased)', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('e8b73009-1087-48f0-b8a0-e0e8172be9f1', 'Picked a shipment’s partners', NULL, '2026-12-31 21:00:27.165034+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'April 2031', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('dc97cbf8-f739-40ff-bf5a-48aeef4a7e44', 'Approved a shipment', NULL, '2026-12-31 21:00:27.185848+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, 'April 2031', NULL, NULL);
INSERT INTO public.operator_actions VALUES ('66f31622-229c-45d4-aeca-5e4a135c62df', 'Resent a package', '9826de20-1344-4b17-bb3d-a9be3a499081', '2026-12-31 21:00:27.603247+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', 'c94577d5-a633-4488-ba5b-23e8cc090d07', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('7b051fbf-9f48-44a1-a0c0-a944e8eefc0e', 'Replaced a card', '32ddc308-a7d2-4c9c-94e8-12ae7aaaeeae', '2026-12-31 21:00:27.618777+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('7a40b80c-ac93-419c-bdcc-745a5b73e109', 'Added 2 paid months', '04218c27-dcb1-4653-b5b7-10b0b840adc6', '2026-12-31 21:00:27.63284+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '04218c27-dcb1-4653-b5b7-10b0b840adc6', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('3165f27d-ce06-43c1-8f2f-1fd0ca722b3a', 'Paused a membership', '04218c27-dcb1-4653-b5b7-10b0b840adc6', '2026-12-31 21:00:27.662378+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '04218c27-dcb1-4653-b5b7-10b0b840adc6', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('17628165-0ed4-47f1-922d-03d3881a62a9', 'Invited a person out of turn', '1b013d8b-50bf-42ae-9d5d-030e50add9c8', '2026-12-31 21:00:27.682218+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '1b013d8b-50bf-42ae-9d5d-030e50add9c8', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('f842d62a-0693-4ca8-ade3-abe62ecb23be', 'Reminded a person of their invitation', '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', '2026-12-31 21:00:27.696021+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('c8882a88-5a80-473b-be7a-7b4b29601f04', 'Cancelled a mail', 'cca7682f-c482-4747-8cc9-3303a5b9e54e', '2026-12-31 21:00:28.070405+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', 'ae7d5381-49cb-4bd0-bb56-ae3bcaa90f3a', NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('94dc8f93-9666-4689-8c66-4d1ea6779403', 'Exported applications', NULL, '2026-12-31 21:00:28.592533+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('ac5fd09c-44c8-46fb-a0be-7589f509b4d6', 'Exported applications', NULL, '2026-12-31 21:00:28.619659+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, NULL, NULL, NULL);
INSERT INTO public.operator_actions VALUES ('7e67a89a-71e9-4cb2-82a9-d84fb9c1d83e', 'Exported the waitlist', NULL, '2026-12-31 21:00:28.641938+00', 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES ('85a9b345-3133-4ea5-b7a8-82b6598f097b', 'operator-invitation', 3, 'newcomer@example.org', 'f08858ee-3682-4ac4-86ed-ea53b7d44fa8', 0, '{}', '<85a9b345-3133-4ea5-b7a8-82b6598f097b@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:12.488958+00', NULL, '2026-12-31 21:00:12.168206+00', '2026-12-31 21:00:12.488958+00', NULL, '78d62a46-02ad-4c71-b4dc-74e1e7c0b120', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('78f213ff-a1e6-4462-86cc-575cb9e80e55', 'operator-invitation', 3, 'warden@example.org', '81eb57b1-b572-401f-a208-2b788d68e50c', 0, '{}', '<78f213ff-a1e6-4462-86cc-575cb9e80e55@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:12.813303+00', NULL, '2026-12-31 21:00:12.724221+00', '2026-12-31 21:00:12.813303+00', NULL, '37ff8434-4acf-4e50-ada9-d0bfef546311', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('c484e86d-be37-4fb9-b939-41edabe38d7c', 'second-factor-on', 3, 'warden@example.org', '81eb57b1-b572-401f-a208-2b788d68e50c', 1, '{}', '<c484e86d-be37-4fb9-b939-41edabe38d7c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.207225+00', NULL, '2026-12-31 21:00:13.068454+00', '2026-12-31 21:00:13.207225+00', NULL, '37ff8434-4acf-4e50-ada9-d0bfef546311', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('632c230c-4754-4b69-9c48-20b155c69340', 'recovery-code-used', 3, 'warden@example.org', '81eb57b1-b572-401f-a208-2b788d68e50c', 1, '{}', '<632c230c-4754-4b69-9c48-20b155c69340@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.302064+00', NULL, '2026-12-31 21:00:13.232492+00', '2026-12-31 21:00:13.302064+00', NULL, '37ff8434-4acf-4e50-ada9-d0bfef546311', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('07aa09e0-9f79-4494-8a28-2ea003f4f10f', 'application-received', 2, 'withheld@example.org', '54c6e05c-a004-452d-9cd6-be35adc63186', 0, '{"contactName": "Test Owner", "restaurantName": "Eager Cart 2"}', '<07aa09e0-9f79-4494-8a28-2ea003f4f10f@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.146053+00', NULL, '2026-12-31 21:00:13.933025+00', '2026-12-31 21:00:14.146053+00', NULL, '777dded3-dbb2-4418-a736-3339958b57c3', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('569b94fd-ecaa-4a99-adec-9836ee38c12e', 'application-notice', 3, 'operator@example.com', '54c6e05c-a004-452d-9cd6-be35adc63186', 0, '{"id": "54c6e05c-a004-452d-9cd6-be35adc63186", "about": "Dumplings, made by hand.", "email": "withheld@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Eager Cart 2", "marketingConsent": false}', '<569b94fd-ecaa-4a99-adec-9836ee38c12e@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.146053+00', NULL, '2026-12-31 21:00:13.934074+00', '2026-12-31 21:00:14.146053+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('ca88f982-bbbd-4760-ada9-346fd2ccfc39', 'application-received', 2, 'everything@example.org', 'daf6050c-9bc1-4d60-80b2-c28e944fe550', 0, '{"contactName": "Test Owner", "restaurantName": "D’Arcy’s Phở & 餃子"}', '<ca88f982-bbbd-4760-ada9-346fd2ccfc39@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.511762+00', NULL, '2026-12-31 21:00:13.318721+00', '2026-12-31 21:00:13.511762+00', NULL, '056f5188-472d-4d93-8b44-81ec4173f7ad', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('018634d3-2e24-474a-a81f-763a8a47f447', 'application-notice', 3, 'operator@example.com', 'daf6050c-9bc1-4d60-80b2-c28e944fe550', 0, '{"id": "daf6050c-9bc1-4d60-80b2-c28e944fe550", "about": "Two lines,\nwith \"quotes\" and a \\.", "email": "everything@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "D’Arcy’s Phở & 餃子", "marketingConsent": true}', '<018634d3-2e24-474a-a81f-763a8a47f447@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.644167+00', NULL, '2026-12-31 21:00:13.322184+00', '2026-12-31 21:00:13.644167+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('695c05f4-5c0e-4d70-8ca8-577c927714a5', 'application-received', 2, 'twice@example.org', 'ff88d746-0a55-4506-90d2-a72625ecc267', 0, '{"contactName": "Test Owner", "restaurantName": "First Cart"}', '<695c05f4-5c0e-4d70-8ca8-577c927714a5@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.644167+00', NULL, '2026-12-31 21:00:13.440647+00', '2026-12-31 21:00:13.644167+00', NULL, '04434a8c-9ca9-41ea-b15f-d6f3d0e03c53', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('c8e1e1cd-b03b-4b63-8b25-563d0e7f25c5', 'application-received', 2, 'twice@example.org', '919c5a24-b005-4729-9755-9913dfe80d00', 0, '{"contactName": "Test Owner", "restaurantName": "Second Cart"}', '<c8e1e1cd-b03b-4b63-8b25-563d0e7f25c5@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.972976+00', NULL, '2026-12-31 21:00:13.562842+00', '2026-12-31 21:00:13.972976+00', NULL, '04434a8c-9ca9-41ea-b15f-d6f3d0e03c53', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('1244191a-c4a8-4306-8e2b-8b694f469677', 'application-notice', 3, 'operator@example.com', 'ff88d746-0a55-4506-90d2-a72625ecc267', 0, '{"id": "ff88d746-0a55-4506-90d2-a72625ecc267", "about": "Dumplings, made by hand.", "email": "twice@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "First Cart", "marketingConsent": true}', '<1244191a-c4a8-4306-8e2b-8b694f469677@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.844996+00', NULL, '2026-12-31 21:00:13.441704+00', '2026-12-31 21:00:13.844996+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('1a3888e5-f858-4747-aaf8-c777d278f411', 'application-received', 2, 'withheld@example.org', '5b5f95d1-3e64-4cb0-bd31-5444a76f9f06', 0, '{"contactName": "Test Owner", "restaurantName": "Eager Cart 3"}', '<1a3888e5-f858-4747-aaf8-c777d278f411@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.266391+00', NULL, '2026-12-31 21:00:14.021737+00', '2026-12-31 21:00:14.266391+00', NULL, '777dded3-dbb2-4418-a736-3339958b57c3', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('a68ad369-c5e7-429b-8cdb-2a2a48168dc0', 'application-received', 2, 'declined@example.org', '84dc1bd9-0121-4312-8d92-886e97ed198a', 0, '{"contactName": "Test Owner", "restaurantName": "Far Away Diner"}', '<a68ad369-c5e7-429b-8cdb-2a2a48168dc0@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.945104+00', NULL, '2026-12-31 21:00:13.609555+00', '2026-12-31 21:00:13.945104+00', NULL, '58566dbc-bbe0-4f5c-ab74-436398ff16ab', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('7bcb4a94-c6f8-4ae8-a54b-db39c272c61a', 'application-notice', 3, 'operator@example.com', '919c5a24-b005-4729-9755-9913dfe80d00', 0, '{"id": "919c5a24-b005-4729-9755-9913dfe80d00", "about": "Dumplings, made by hand.", "email": "twice@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Second Cart", "marketingConsent": false}', '<7bcb4a94-c6f8-4ae8-a54b-db39c272c61a@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.972976+00', NULL, '2026-12-31 21:00:13.565142+00', '2026-12-31 21:00:13.972976+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('c96b07d9-5826-4dd7-b36d-d783d24425ed', 'application-received', 2, 'withheld@example.org', '6390d60a-5eef-4931-8770-e783af9f23eb', 0, '{"contactName": "Test Owner", "restaurantName": "Eager Cart 4"}', '<c96b07d9-5826-4dd7-b36d-d783d24425ed@127.0.0.1>', 'withheld', true, NULL, 0, NULL, '2026-12-31 21:00:14.050365+00', NULL, '2026-12-31 21:00:14.058939+00', '2026-12-31 21:00:14.050365+00', NULL, '777dded3-dbb2-4418-a736-3339958b57c3', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('340c2e5c-d582-41bf-9b85-921312d56807', 'application-declined', 3, 'declined@example.org', '84dc1bd9-0121-4312-8d92-886e97ed198a', 0, '{"message": "You are too far away.", "subject": "Not this time"}', '<340c2e5c-d582-41bf-9b85-921312d56807@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.087821+00', NULL, '2026-12-31 21:00:13.65675+00', '2026-12-31 21:00:14.087821+00', NULL, '58566dbc-bbe0-4f5c-ab74-436398ff16ab', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('0dd1fc03-a10a-4e87-a2a7-7f18d40db507', 'application-received', 2, 'withheld@example.org', '51b30513-5934-4706-963a-2d46b4318847', 0, '{"contactName": "Test Owner", "restaurantName": "Eager Cart 1"}', '<0dd1fc03-a10a-4e87-a2a7-7f18d40db507@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.088502+00', NULL, '2026-12-31 21:00:13.762582+00', '2026-12-31 21:00:14.088502+00', NULL, '777dded3-dbb2-4418-a736-3339958b57c3', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('592e8f30-e288-4579-af57-716fc261d5e1', 'application-notice', 3, 'operator@example.com', '5b5f95d1-3e64-4cb0-bd31-5444a76f9f06', 0, '{"id": "5b5f95d1-3e64-4cb0-bd31-5444a76f9f06", "about": "Dumplings, made by hand.", "email": "withheld@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Eager Cart 3", "marketingConsent": false}', '<592e8f30-e288-4579-af57-716fc261d5e1@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.285807+00', NULL, '2026-12-31 21:00:14.023993+00', '2026-12-31 21:00:14.285807+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('9e61f2de-7b37-43eb-bf09-9417cbdb8809', 'sign-up', 2, 'moving@example.org', '8d7d184a-0316-447f-9ef2-e64f49105cc4', 0, '{}', '<9e61f2de-7b37-43eb-bf09-9417cbdb8809@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.49929+00', NULL, '2026-12-31 21:00:16.482167+00', '2026-12-31 21:00:16.49929+00', NULL, '079ecd98-695b-44c3-908a-1301ef53611b', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('32811ddb-5cb2-427d-9086-646745d654ab', 'sign-up', 2, 'forgetful@example.org', '7a2e1376-8555-48a6-b4dc-9c1ff3ac0c6c', 0, '{}', '<32811ddb-5cb2-427d-9086-646745d654ab@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.66551+00', NULL, '2026-12-31 21:00:16.640863+00', '2026-12-31 21:00:16.66551+00', NULL, 'ba6dc76b-2e2a-4233-9036-a8b6c395837f', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('ff3309f9-8cf4-428b-8587-b80245156771', 'password-reset', 1, 'forgetful@example.org', '7a2e1376-8555-48a6-b4dc-9c1ff3ac0c6c', 0, '{}', '<ff3309f9-8cf4-428b-8587-b80245156771@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.819883+00', NULL, '2026-12-31 21:00:16.794628+00', '2026-12-31 21:00:16.819883+00', NULL, 'ba6dc76b-2e2a-4233-9036-a8b6c395837f', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('b2c94c2b-b07b-46c0-958e-99ed513f6496', 'application-approved', 3, 'twice@example.org', 'ff88d746-0a55-4506-90d2-a72625ecc267', 0, '{"message": "We would love to have you.", "subject": "Welcome aboard"}', '<b2c94c2b-b07b-46c0-958e-99ed513f6496@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.972976+00', NULL, '2026-12-31 21:00:13.470217+00', '2026-12-31 21:00:13.972976+00', NULL, '04434a8c-9ca9-41ea-b15f-d6f3d0e03c53', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('3d7eeb16-21a0-4705-8681-f67c3c64b997', 'application-notice', 3, 'operator@example.com', '84dc1bd9-0121-4312-8d92-886e97ed198a', 0, '{"id": "84dc1bd9-0121-4312-8d92-886e97ed198a", "about": "Dumplings, made by hand.", "email": "declined@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Far Away Diner", "marketingConsent": false}', '<3d7eeb16-21a0-4705-8681-f67c3c64b997@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:13.972976+00', NULL, '2026-12-31 21:00:13.611121+00', '2026-12-31 21:00:13.972976+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('0da30b54-c976-4984-bc2d-d6a2b1f0debe', 'membership-welcome', 3, 'leaving@example.org', '2040ce44-6bfd-4a83-af6e-a7408e779678', 0, '{"name": "Ana leaving", "summary": {"plan": "Monthly Discovery", "price": "$25 every month", "since": "March 2, 2031", "renewsOn": "April 2, 2031", "standing": "member", "hasBilling": true, "monthsLeft": 1, "nextPackage": "March 15, 2031", "pauseUnsent": false, "isSubscribed": true}}', '<0da30b54-c976-4984-bc2d-d6a2b1f0debe@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:24.110807+00', NULL, '2026-12-31 21:00:24.07006+00', '2026-12-31 21:00:24.110807+00', NULL, '2040ce44-6bfd-4a83-af6e-a7408e779678', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('9d64396b-a3c8-4705-97ba-fdfb0b7e2ed1', 'application-notice', 3, 'operator@example.com', '51b30513-5934-4706-963a-2d46b4318847', 0, '{"id": "51b30513-5934-4706-963a-2d46b4318847", "about": "Dumplings, made by hand.", "email": "withheld@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Eager Cart 1", "marketingConsent": false}', '<9d64396b-a3c8-4705-97ba-fdfb0b7e2ed1@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.088502+00', NULL, '2026-12-31 21:00:13.766121+00', '2026-12-31 21:00:14.088502+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('fb38e6b4-ac7b-494c-925f-74405a10d68c', 'waitlist-welcome', 3, 'reader.late@example.org', '126d5103-e6c8-45ee-b78b-d3b1309fd113', 0, '{"name": "Zoë O’reader.late", "place": 5, "planId": "quarterly", "admitted": false}', '<fb38e6b4-ac7b-494c-925f-74405a10d68c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.049615+00', NULL, '2026-12-31 21:00:15.014223+00', '2026-12-31 21:00:15.049615+00', NULL, '6b3d0294-8625-43c9-a4d1-144c7080ec0a', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('1fe2e34f-f84e-4dc6-8c76-ed48d7e72ab5', 'application-notice', 3, 'operator@example.com', '6390d60a-5eef-4931-8770-e783af9f23eb', 0, '{"id": "6390d60a-5eef-4931-8770-e783af9f23eb", "about": "Dumplings, made by hand.", "email": "withheld@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Eager Cart 4", "marketingConsent": false}', '<1fe2e34f-f84e-4dc6-8c76-ed48d7e72ab5@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.285807+00', NULL, '2026-12-31 21:00:14.059542+00', '2026-12-31 21:00:14.285807+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('75724c09-8077-4d88-9596-3b08356a7e9c', 'waitlist-confirmation', 2, 'invited@example.org', 'b57193c8-2de3-4168-a010-a2fd32c3ec94', 0, '{"name": "Zoë O’invited", "planId": "monthly"}', '<75724c09-8077-4d88-9596-3b08356a7e9c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.28896+00', NULL, '2026-12-31 21:00:14.144324+00', '2026-12-31 21:00:14.28896+00', NULL, '9e229ec2-c4fd-4c44-a935-722037bea7bd', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('07fb0be1-eb6d-4ece-8a62-7b419a09ceaa', 'waitlist-welcome', 3, 'invited@example.org', 'b57193c8-2de3-4168-a010-a2fd32c3ec94', 0, '{"name": "Zoë O’invited", "place": 1, "planId": "monthly", "admitted": false}', '<07fb0be1-eb6d-4ece-8a62-7b419a09ceaa@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.428648+00', NULL, '2026-12-31 21:00:14.350249+00', '2026-12-31 21:00:14.428648+00', NULL, '9e229ec2-c4fd-4c44-a935-722037bea7bd', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('eeecb540-c44b-4852-8fcf-1074e57a153c', 'waitlist-confirmation', 2, 'moving@example.org', '174cd9c2-76fd-424a-a1da-eed12d11b2cb', 0, '{"name": "Zoë O’moving", "planId": "quarterly"}', '<eeecb540-c44b-4852-8fcf-1074e57a153c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.315213+00', NULL, '2026-12-31 21:00:15.264172+00', '2026-12-31 21:00:15.315213+00', NULL, '079ecd98-695b-44c3-908a-1301ef53611b', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('e190ad4a-c7cc-4bfd-8a4c-7d6c63137040', 'waitlist-confirmation', 2, 'everything@example.org', 'e6fbd48d-4a20-448a-a0d4-8b6d3c38dc9c', 0, '{"name": "Zoë O’everything", "planId": "quarterly"}', '<e190ad4a-c7cc-4bfd-8a4c-7d6c63137040@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.609755+00', NULL, '2026-12-31 21:00:14.581799+00', '2026-12-31 21:00:14.609755+00', NULL, '056f5188-472d-4d93-8b44-81ec4173f7ad', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('c9236e6d-dac6-4a46-955b-2a002349b817', 'waitlist-welcome', 3, 'everything@example.org', 'e6fbd48d-4a20-448a-a0d4-8b6d3c38dc9c', 0, '{"name": "Zoë O’everything", "place": 3, "planId": "quarterly", "admitted": false}', '<c9236e6d-dac6-4a46-955b-2a002349b817@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.691976+00', NULL, '2026-12-31 21:00:14.655116+00', '2026-12-31 21:00:14.691976+00', NULL, '056f5188-472d-4d93-8b44-81ec4173f7ad', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('fa235276-e4e6-469a-a338-ef9569ad90d4', 'second-factor-on', 3, 'guarded@example.org', '4a1f1954-095b-4c87-922e-890afea15ae7', 0, '{}', '<fa235276-e4e6-469a-a338-ef9569ad90d4@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.261501+00', NULL, '2026-12-31 21:00:16.203244+00', '2026-12-31 21:00:16.261501+00', NULL, '1211e81a-753b-40da-ad54-ff15d56c95f5', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('8796ecc4-ab51-46e1-92bf-6061ba0c97aa', 'waitlist-confirmation', 2, 'reader.late@example.org', '126d5103-e6c8-45ee-b78b-d3b1309fd113', 0, '{"name": "Zoë O’reader.late", "planId": "quarterly"}', '<8796ecc4-ab51-46e1-92bf-6061ba0c97aa@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.969086+00', NULL, '2026-12-31 21:00:14.884398+00', '2026-12-31 21:00:14.969086+00', NULL, '6b3d0294-8625-43c9-a4d1-144c7080ec0a', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('d876dc96-e2a2-482b-a136-6350813c453f', 'waitlist-welcome', 3, 'moving@example.org', '174cd9c2-76fd-424a-a1da-eed12d11b2cb', 0, '{"name": "Zoë O’moving", "place": 7, "planId": "quarterly", "admitted": false}', '<d876dc96-e2a2-482b-a136-6350813c453f@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.384839+00', NULL, '2026-12-31 21:00:15.35235+00', '2026-12-31 21:00:15.384839+00', NULL, '079ecd98-695b-44c3-908a-1301ef53611b', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('ea9b4642-ffd6-46e6-ac31-8350a58ee413', 'logo', 2, 'everything@example.org', NULL, 0, '{}', '<ea9b4642-ffd6-46e6-ac31-8350a58ee413@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.720828+00', NULL, '2026-12-31 21:00:15.609119+00', '2026-12-31 21:00:15.720828+00', NULL, '056f5188-472d-4d93-8b44-81ec4173f7ad', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('d3d67f2b-9443-4fe9-b279-3779a33d2c04', 'sign-up', 2, 'pending@example.org', 'e8aed811-a85c-4e9b-97f6-b08dff774173', 0, '{}', '<d3d67f2b-9443-4fe9-b279-3779a33d2c04@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.442159+00', NULL, '2026-12-31 21:00:16.416508+00', '2026-12-31 21:00:16.442159+00', NULL, 'bf344036-b9a4-4678-a5c8-e936af80e354', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('5358d5f4-efca-4e3b-a589-d4e9eb7cfc1f', 'sign-up', 2, 'combining@example.org', '59307ef0-bd5f-4500-b23e-e51273d41f46', 0, '{}', '<5358d5f4-efca-4e3b-a589-d4e9eb7cfc1f@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.808321+00', NULL, '2026-12-31 21:00:15.77663+00', '2026-12-31 21:00:15.808321+00', NULL, '51e91716-985f-4d70-8ae2-6b7bb44e361e', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('2b11d90a-aada-40ef-9443-c8144f69d9e1', 'sign-up', 2, 'guarded@example.org', '4a1f1954-095b-4c87-922e-890afea15ae7', 0, '{}', '<2b11d90a-aada-40ef-9443-c8144f69d9e1@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.077551+00', NULL, '2026-12-31 21:00:16.05047+00', '2026-12-31 21:00:16.077551+00', NULL, '1211e81a-753b-40da-ad54-ff15d56c95f5', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('012ebd2e-119c-4209-9613-73fd0d303a4c', 'sign-up', 2, 'forgetful.late@example.org', '82d52fe8-1dd5-4f71-b6ab-e82c458180ed', 0, '{}', '<012ebd2e-119c-4209-9613-73fd0d303a4c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.749568+00', NULL, '2026-12-31 21:00:16.727411+00', '2026-12-31 21:00:16.749568+00', NULL, '20ce696e-a93b-4289-8815-9146c9cb51da', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('c00408e3-0b50-4860-8066-6e2970026c5a', 'email-change', 2, 'moved@example.org', '8d7d184a-0316-447f-9ef2-e64f49105cc4', 1, '{}', '<c00408e3-0b50-4860-8066-6e2970026c5a@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.584424+00', NULL, '2026-12-31 21:00:16.555713+00', '2026-12-31 21:00:16.584424+00', NULL, '079ecd98-695b-44c3-908a-1301ef53611b', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('e37e3382-aadd-4d72-899f-5c9d3220a1e0', 'email-change-asked', 3, 'moving@example.org', '8d7d184a-0316-447f-9ef2-e64f49105cc4', 1, '{"email": "moved@example.org"}', '<e37e3382-aadd-4d72-899f-5c9d3220a1e0@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.592481+00', NULL, '2026-12-31 21:00:16.553022+00', '2026-12-31 21:00:16.592481+00', NULL, '079ecd98-695b-44c3-908a-1301ef53611b', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('7fc9532e-953b-4fc2-8054-9e49ef6af098', 'membership-welcome', 3, 'monthly@example.org', 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', 0, '{"name": "Ana monthly", "summary": {"plan": "Monthly Discovery", "price": "$25 every month", "since": "March 2, 2031", "renewsOn": "April 2, 2031", "standing": "member", "hasBilling": true, "monthsLeft": 1, "nextPackage": "March 15, 2031", "pauseUnsent": false, "isSubscribed": true}}', '<7fc9532e-953b-4fc2-8054-9e49ef6af098@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:23.02593+00', NULL, '2026-12-31 21:00:22.998009+00', '2026-12-31 21:00:23.02593+00', NULL, 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('34851ec7-f9e2-47ed-8ca8-b9235c6452d6', 'membership-invitation', 3, 'monthly@example.org', 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', 0, '{"name": "Ana monthly", "message": ""}', '<34851ec7-f9e2-47ed-8ca8-b9235c6452d6@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:22.755029+00', NULL, '2026-12-31 21:00:22.670356+00', '2026-12-31 21:00:22.755029+00', NULL, 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('f6853a05-14db-4109-85da-d2b720e6ac6e', 'membership-invitation', 3, 'leaving@example.org', '2040ce44-6bfd-4a83-af6e-a7408e779678', 0, '{"name": "Ana leaving", "message": ""}', '<f6853a05-14db-4109-85da-d2b720e6ac6e@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:23.654393+00', NULL, '2026-12-31 21:00:23.567983+00', '2026-12-31 21:00:23.654393+00', NULL, '2040ce44-6bfd-4a83-af6e-a7408e779678', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('672dbf16-8a2c-4a5e-a6c3-5b68852b81ce', 'membership-pause', 3, 'resting@example.org', '6085031f-cedc-4d9d-ac4d-900d4be37858', 0, '{"name": "Ana resting", "paused": true}', '<672dbf16-8a2c-4a5e-a6c3-5b68852b81ce@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:23.65361+00', NULL, '2026-12-31 21:00:23.546666+00', '2026-12-31 21:00:23.65361+00', NULL, '6085031f-cedc-4d9d-ac4d-900d4be37858', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('f966f31e-e040-45f2-b440-7e618652929c', 'membership-invitation', 3, 'asked@example.org', '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', 0, '{"name": "Ana asked", "message": ""}', '<f966f31e-e040-45f2-b440-7e618652929c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:25.616866+00', NULL, '2026-12-31 21:00:25.599428+00', '2026-12-31 21:00:25.616866+00', NULL, '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('c24a5560-4301-42fe-8bda-d87eee7d32f8', 'waitlist-welcome', 3, 'unsubscribed@example.org', '235d38fb-defb-4077-9e47-7de5e767530a', 0, '{"name": "Zoë O’unsubscribed", "place": 6, "planId": "quarterly", "admitted": false}', '<c24a5560-4301-42fe-8bda-d87eee7d32f8@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.199845+00', NULL, '2026-12-31 21:00:15.175691+00', '2026-12-31 21:00:15.199845+00', NULL, '7e364994-d373-4c85-9e3a-583d1a79f9a3', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('a0fbea3c-dd23-4e60-8231-d9e1dc795635', 'application-notice', 3, 'operator@example.com', 'a2c4503e-d734-4bb3-95de-21ea7dced70f', 0, '{"id": "a2c4503e-d734-4bb3-95de-21ea7dced70f", "about": "Dumplings, made by hand.", "email": "failed@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Bounced Bakery", "marketingConsent": false}', '<a0fbea3c-dd23-4e60-8231-d9e1dc795635@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.285807+00', NULL, '2026-12-31 21:00:14.104008+00', '2026-12-31 21:00:14.285807+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('9cf5513e-25ee-4883-bdec-ddad8481d33c', 'application-received', 2, 'failed@example.org', 'a2c4503e-d734-4bb3-95de-21ea7dced70f', 0, '{"contactName": "Test Owner", "restaurantName": "Bounced Bakery"}', '<9cf5513e-25ee-4883-bdec-ddad8481d33c@127.0.0.1>', 'failed', false, NULL, 1, '550 No mail for <failed@example.org>', '2026-12-31 21:00:19.220955+00', NULL, '2026-12-31 21:00:14.094034+00', '2026-12-31 21:00:19.237+00', NULL, '2287bec9-d493-4579-b620-1b0efc007048', NULL, 'JllyyLmq1d9xrXhd', '2026-12-31 21:00:19.25669+00', 3);
INSERT INTO public.outbox VALUES ('29a8c938-9f55-4c7e-bb11-46df99ecb643', 'waitlist-confirmation', 2, 'invited.late@example.org', 'c6c848fb-2b80-4306-b5e8-921228e9bd38', 0, '{"name": "Zoë O’invited.late", "planId": "quarterly"}', '<29a8c938-9f55-4c7e-bb11-46df99ecb643@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.49728+00', NULL, '2026-12-31 21:00:14.456668+00', '2026-12-31 21:00:14.49728+00', NULL, '38bec3a9-c364-469d-9cab-d7624fcb8c34', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('473e5a59-e478-4a10-883e-0df4e70bea95', 'waitlist-welcome', 3, 'invited.late@example.org', 'c6c848fb-2b80-4306-b5e8-921228e9bd38', 0, '{"name": "Zoë O’invited.late", "place": 2, "planId": "quarterly", "admitted": false}', '<473e5a59-e478-4a10-883e-0df4e70bea95@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.555262+00', NULL, '2026-12-31 21:00:14.528743+00', '2026-12-31 21:00:14.555262+00', NULL, '38bec3a9-c364-469d-9cab-d7624fcb8c34', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('363adaa3-6841-4664-a2db-75446eb7e3dd', 'waitlist-confirmation', 2, 'reader@example.org', '6095cc10-3675-422e-8a45-080cb2c0ec13', 0, '{"name": "Zoë O’reader", "planId": "quarterly"}', '<363adaa3-6841-4664-a2db-75446eb7e3dd@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.759296+00', NULL, '2026-12-31 21:00:14.71775+00', '2026-12-31 21:00:14.759296+00', NULL, '4b6689fc-9f03-464a-ae03-55b99e4e5729', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('f621e97b-18c3-4548-92dd-547376466520', 'waitlist-welcome', 3, 'reader@example.org', '6095cc10-3675-422e-8a45-080cb2c0ec13', 0, '{"name": "Zoë O’reader", "place": 4, "planId": "quarterly", "admitted": false}', '<f621e97b-18c3-4548-92dd-547376466520@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:14.844941+00', NULL, '2026-12-31 21:00:14.791723+00', '2026-12-31 21:00:14.844941+00', NULL, '4b6689fc-9f03-464a-ae03-55b99e4e5729', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('8d0305a1-a211-4fd4-ba10-b8319efe139c', 'waitlist-confirmation', 2, 'unsubscribed@example.org', '235d38fb-defb-4077-9e47-7de5e767530a', 0, '{"name": "Zoë O’unsubscribed", "planId": "quarterly"}', '<8d0305a1-a211-4fd4-ba10-b8319efe139c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.120674+00', NULL, '2026-12-31 21:00:15.076705+00', '2026-12-31 21:00:15.120674+00', NULL, '7e364994-d373-4c85-9e3a-583d1a79f9a3', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('b9425c43-c81b-4699-a994-afc36642683c', 'waitlist-confirmation', 2, 'unconfirmed@example.org', '14e6cf44-9ea3-41a3-8a42-3d59542953d1', 0, '{"name": "Not Yet", "planId": "quarterly"}', '<b9425c43-c81b-4699-a994-afc36642683c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.456758+00', NULL, '2026-12-31 21:00:15.418439+00', '2026-12-31 21:00:15.456758+00', NULL, 'e96357a9-bb27-4b35-aee5-71a276a66288', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('08e0111d-fde1-44d7-ac61-0bd5cb78e5c3', 'sign-up', 2, 'everything@example.org', 'c47317d3-4b8c-4643-93c6-e539e4c123da', 0, '{}', '<08e0111d-fde1-44d7-ac61-0bd5cb78e5c3@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.559203+00', NULL, '2026-12-31 21:00:15.511161+00', '2026-12-31 21:00:15.559203+00', NULL, '056f5188-472d-4d93-8b44-81ec4173f7ad', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('9c048f60-375f-4c75-94ff-8d3bd2a9d26d', 'logo', 2, 'logo@example.org', NULL, 0, '{}', '<9c048f60-375f-4c75-94ff-8d3bd2a9d26d@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.767762+00', NULL, '2026-12-31 21:00:15.6471+00', '2026-12-31 21:00:15.767762+00', NULL, '1e19b1b5-e4a5-4788-bc1f-dc8b61e2d1c9', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('31f5e5a0-1201-4571-a0c4-8ba92796e78c', 'recovery-code-used', 3, 'guarded@example.org', '4a1f1954-095b-4c87-922e-890afea15ae7', 0, '{}', '<31f5e5a0-1201-4571-a0c4-8ba92796e78c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:16.392499+00', NULL, '2026-12-31 21:00:16.311039+00', '2026-12-31 21:00:16.392499+00', NULL, '1211e81a-753b-40da-ad54-ff15d56c95f5', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('afc8c78c-3695-4293-a61d-c8f8817bb168', 'sign-up', 2, 'composed@example.org', '39802b46-5117-4ade-b3a4-9705d03eb179', 0, '{}', '<afc8c78c-3695-4293-a61d-c8f8817bb168@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:15.946159+00', NULL, '2026-12-31 21:00:15.898356+00', '2026-12-31 21:00:15.946159+00', NULL, '0e01b54c-ff44-4d80-aafe-2e3adb1f4221', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('b409fbe4-6a05-4f23-8e60-4aa6d88f887a', 'membership-welcome', 3, 'cash@example.org', 'a945d062-adba-464b-8be1-ba63c0f7f129', 0, '{"name": "Ana cash", "summary": {"since": "March 2, 2031", "standing": "member", "hasBilling": false, "monthsLeft": 3, "lastPackage": "May 15, 2031", "nextPackage": "March 15, 2031", "pauseUnsent": false, "isSubscribed": false}}', '<b409fbe4-6a05-4f23-8e60-4aa6d88f887a@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:21.476773+00', NULL, '2026-12-31 21:00:21.310148+00', '2026-12-31 21:00:21.476773+00', NULL, 'a945d062-adba-464b-8be1-ba63c0f7f129', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('e4045774-0bdb-426d-88e5-5688cdd38045', 'membership-pause', 3, 'paused@example.org', '429833fc-7da9-470c-9d6e-c9d9d8d27585', 0, '{"name": "Ana paused", "paused": true}', '<e4045774-0bdb-426d-88e5-5688cdd38045@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:21.673311+00', NULL, '2026-12-31 21:00:21.623748+00', '2026-12-31 21:00:21.673311+00', NULL, '429833fc-7da9-470c-9d6e-c9d9d8d27585', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('f5232609-f135-4951-bb12-2b3238d66f85', 'membership-welcome', 3, 'last@example.org', 'c94577d5-a633-4488-ba5b-23e8cc090d07', 0, '{"name": "Ana last", "summary": {"since": "March 2, 2031", "standing": "member", "hasBilling": false, "monthsLeft": 1, "lastPackage": "March 15, 2031", "nextPackage": "March 15, 2031", "pauseUnsent": false, "isSubscribed": false}}', '<f5232609-f135-4951-bb12-2b3238d66f85@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:21.53097+00', NULL, '2026-12-31 21:00:21.382591+00', '2026-12-31 21:00:21.53097+00', NULL, 'c94577d5-a633-4488-ba5b-23e8cc090d07', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('8b498b67-9e09-48cc-b832-adba8de298f1', 'letter-news', 5, 'everything@example.org', 'e6fbd48d-4a20-448a-a0d4-8b6d3c38dc9c', 0, '{}', '<8b498b67-9e09-48cc-b832-adba8de298f1@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:17.076941+00', NULL, '2026-12-31 21:00:16.987873+00', '2026-12-31 21:00:17.076941+00', 'e38882b3-b997-48eb-9848-e6557ed76271', '056f5188-472d-4d93-8b44-81ec4173f7ad', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('baa5782e-6cdd-405d-aac5-30f4ccec0a73', 'letter-news', 5, 'reader@example.org', '6095cc10-3675-422e-8a45-080cb2c0ec13', 0, '{}', '<baa5782e-6cdd-405d-aac5-30f4ccec0a73@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:17.10567+00', NULL, '2026-12-31 21:00:16.988355+00', '2026-12-31 21:00:17.10567+00', 'e38882b3-b997-48eb-9848-e6557ed76271', '4b6689fc-9f03-464a-ae03-55b99e4e5729', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('b7a5a308-b7c2-499c-9a5b-41e4634d8783', 'letter-invitation', 5, 'invited@example.org', 'b57193c8-2de3-4168-a010-a2fd32c3ec94', 0, '{}', '<b7a5a308-b7c2-499c-9a5b-41e4634d8783@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:17.105313+00', NULL, '2026-12-31 21:00:17.024872+00', '2026-12-31 21:00:17.105313+00', '0c04b8bb-9000-4c90-8f99-c7bfa7a6cb60', '9e229ec2-c4fd-4c44-a935-722037bea7bd', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('e81a21fd-4882-4d72-afc7-5c6d16f92c1e', 'membership-invitation', 3, 'quarterly@example.org', '4785650c-f23b-4f5f-b71f-674d94d554d5', 0, '{"name": "Ana quarterly", "message": ""}', '<e81a21fd-4882-4d72-afc7-5c6d16f92c1e@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:21.728778+00', NULL, '2026-12-31 21:00:21.650189+00', '2026-12-31 21:00:21.728778+00', NULL, '4785650c-f23b-4f5f-b71f-674d94d554d5', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('d12b81d2-db43-426d-905f-163662c6a309', 'membership-welcome', 3, 'paused@example.org', '429833fc-7da9-470c-9d6e-c9d9d8d27585', 0, '{"name": "Ana paused", "summary": {"since": "March 2, 2031", "standing": "member", "hasBilling": false, "monthsLeft": 3, "lastPackage": "May 15, 2031", "nextPackage": "March 15, 2031", "pauseUnsent": false, "isSubscribed": false}}', '<d12b81d2-db43-426d-905f-163662c6a309@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:21.613816+00', NULL, '2026-12-31 21:00:21.538515+00', '2026-12-31 21:00:21.613816+00', NULL, '429833fc-7da9-470c-9d6e-c9d9d8d27585', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('5e231a9a-f871-4374-a9f7-ab37520f3ab8', 'membership-invitation', 3, 'resting@example.org', '6085031f-cedc-4d9d-ac4d-900d4be37858', 0, '{"name": "Ana resting", "message": ""}', '<5e231a9a-f871-4374-a9f7-ab37520f3ab8@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:23.069462+00', NULL, '2026-12-31 21:00:23.042822+00', '2026-12-31 21:00:23.069462+00', NULL, '6085031f-cedc-4d9d-ac4d-900d4be37858', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('c205192e-5d87-4ef9-b8a1-c5d91f8fcb23', 'membership-welcome', 3, 'quarterly@example.org', '4785650c-f23b-4f5f-b71f-674d94d554d5', 0, '{"name": "Ana quarterly", "summary": {"plan": "Quarterly Discovery", "price": "$57 every 3 months", "since": "March 2, 2031", "renewsOn": "June 2, 2031", "standing": "member", "hasBilling": true, "monthsLeft": 3, "nextPackage": "March 15, 2031", "pauseUnsent": false, "isSubscribed": true}}', '<c205192e-5d87-4ef9-b8a1-c5d91f8fcb23@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:22.65699+00', NULL, '2026-12-31 21:00:22.584149+00', '2026-12-31 21:00:22.65699+00', NULL, '4785650c-f23b-4f5f-b71f-674d94d554d5', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('d3c60386-8ef7-404d-9a4c-a2f23e91bfd0', 'letter-news', 5, 'reader.late@example.org', '126d5103-e6c8-45ee-b78b-d3b1309fd113', 0, '{}', '<d3c60386-8ef7-404d-9a4c-a2f23e91bfd0@127.0.0.1>', 'waiting', false, NULL, 3, '451 No mail for <reader.late@example.org>', '2026-12-31 21:00:32.311952+00', NULL, '2026-12-31 21:00:16.988471+00', NULL, 'e38882b3-b997-48eb-9848-e6557ed76271', '6b3d0294-8625-43c9-a4d1-144c7080ec0a', NULL, 'up51-CThTOOj26Ls', '2026-12-31 21:00:22.764437+00', 2);
INSERT INTO public.outbox VALUES ('877e5484-ba94-4966-9020-657b21fd5cd0', 'letter-invitation', 5, 'invited.late@example.org', 'c6c848fb-2b80-4306-b5e8-921228e9bd38', 0, '{}', '<877e5484-ba94-4966-9020-657b21fd5cd0@127.0.0.1>', 'waiting', false, NULL, 3, '451 No mail for <invited.late@example.org>', '2026-12-31 21:00:30.399968+00', NULL, '2026-12-31 21:00:17.025136+00', NULL, '0c04b8bb-9000-4c90-8f99-c7bfa7a6cb60', '38bec3a9-c364-469d-9cab-d7624fcb8c34', NULL, 'up51-CThTOOj26Ls', '2026-12-31 21:00:24.120565+00', 1);
INSERT INTO public.outbox VALUES ('393b5934-743c-4a51-948a-eecf86aaba51', 'membership-welcome', 3, 'resting@example.org', '6085031f-cedc-4d9d-ac4d-900d4be37858', 0, '{"name": "Ana resting", "summary": {"plan": "Semi-Annual Discovery", "price": "$90 every 6 months", "since": "March 2, 2031", "renewsOn": "September 2, 2031", "standing": "member", "hasBilling": true, "monthsLeft": 6, "nextPackage": "March 15, 2031", "pauseUnsent": false, "isSubscribed": true}}', '<393b5934-743c-4a51-948a-eecf86aaba51@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:23.545864+00', NULL, '2026-12-31 21:00:23.497187+00', '2026-12-31 21:00:23.545864+00', NULL, '6085031f-cedc-4d9d-ac4d-900d4be37858', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('03a3ea9f-0069-49df-bc69-4d7bc28b0077', 'membership-invitation', 3, 'refunded@example.org', '959766a3-5c6d-484f-b15f-5ed3f933c24a', 0, '{"name": "Ana refunded", "message": ""}', '<03a3ea9f-0069-49df-bc69-4d7bc28b0077@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:24.560516+00', NULL, '2026-12-31 21:00:24.540254+00', '2026-12-31 21:00:24.560516+00', NULL, '959766a3-5c6d-484f-b15f-5ed3f933c24a', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('0e9314de-b0a8-4169-950c-f9a05ead3ee9', 'package', 4, 'leaving@example.org', '492c2753-144d-4524-a146-4514eaf824df', 0, '{"month": "March"}', '<0e9314de-b0a8-4169-950c-f9a05ead3ee9@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:26.960332+00', NULL, '2026-12-31 21:00:26.520347+00', '2026-12-31 21:00:26.960332+00', NULL, '2040ce44-6bfd-4a83-af6e-a7408e779678', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('1eca66e0-6ab7-4a2a-99cd-9bd7745dbfee', 'package', 4, 'monthly@example.org', 'f6c76646-6d09-4712-8fb1-584e2025d2c2', 0, '{"month": "March"}', '<1eca66e0-6ab7-4a2a-99cd-9bd7745dbfee@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:26.966721+00', NULL, '2026-12-31 21:00:26.520325+00', '2026-12-31 21:00:26.966721+00', NULL, 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('64731f4c-2004-46f9-868c-40effeb7e82e', 'package', 4, 'cash@example.org', '092f169d-584b-4383-84a2-150098e1edf4', 0, '{"month": "March"}', '<64731f4c-2004-46f9-868c-40effeb7e82e@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:26.740316+00', NULL, '2026-12-31 21:00:26.520128+00', '2026-12-31 21:00:26.740316+00', NULL, 'a945d062-adba-464b-8be1-ba63c0f7f129', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('c9db43e9-d126-4a9e-be0e-3fae0f23c817', 'package', 4, 'last@example.org', '9826de20-1344-4b17-bb3d-a9be3a499081', 0, '{"month": "March"}', '<c9db43e9-d126-4a9e-be0e-3fae0f23c817@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:26.825159+00', NULL, '2026-12-31 21:00:26.520255+00', '2026-12-31 21:00:26.825159+00', NULL, 'c94577d5-a633-4488-ba5b-23e8cc090d07', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('d63f7c05-4cc0-4b9e-b19c-d8ab0c7f4d4e', 'membership-welcome', 3, 'refunded@example.org', '959766a3-5c6d-484f-b15f-5ed3f933c24a', 0, '{"name": "Ana refunded", "summary": {"plan": "Quarterly Discovery", "price": "$57 every 3 months", "since": "March 2, 2031", "renewsOn": "June 2, 2031", "standing": "member", "hasBilling": true, "monthsLeft": 3, "nextPackage": "March 15, 2031", "pauseUnsent": false, "isSubscribed": true}}', '<d63f7c05-4cc0-4b9e-b19c-d8ab0c7f4d4e@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:25.048825+00', NULL, '2026-12-31 21:00:25.027807+00', '2026-12-31 21:00:25.048825+00', NULL, '959766a3-5c6d-484f-b15f-5ed3f933c24a', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('31e02d51-90ce-4d03-a53d-746fb914abe7', 'shipment-not-ready', 3, 'warden@example.org', NULL, 0, '{"late": false, "name": "March", "owed": 6, "month": "2031-03", "leaves": "March 15 at 8:00 AM", "problems": ["The shipment is not approved yet."]}', '<31e02d51-90ce-4d03-a53d-746fb914abe7@127.0.0.1>', 'waiting', false, NULL, 1, '451 No mail for <warden@example.org>', '2026-12-31 21:00:28.392429+00', NULL, '2026-12-31 21:00:26.015532+00', NULL, NULL, '37ff8434-4acf-4e50-ada9-d0bfef546311', NULL, 'up51-CThTOOj26Ls', '2026-12-31 21:00:26.068833+00', 0);
INSERT INTO public.outbox VALUES ('eb608516-8817-4c58-adee-7b18eb87367a', 'shipment-not-ready', 3, 'operator@example.com', NULL, 0, '{"late": false, "name": "March", "owed": 6, "month": "2031-03", "leaves": "March 15 at 8:00 AM", "problems": ["The shipment is not approved yet."]}', '<eb608516-8817-4c58-adee-7b18eb87367a@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:26.080184+00', NULL, '2026-12-31 21:00:25.983019+00', '2026-12-31 21:00:26.080184+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('7cedf06b-f1d2-45f8-bedb-ecbbf496111d', 'shipment-not-ready', 3, 'departed@example.org', NULL, 0, '{"late": false, "name": "March", "owed": 6, "month": "2031-03", "leaves": "March 15 at 8:00 AM", "problems": ["The shipment is not approved yet."]}', '<7cedf06b-f1d2-45f8-bedb-ecbbf496111d@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:26.082039+00', NULL, '2026-12-31 21:00:25.995557+00', '2026-12-31 21:00:26.082039+00', NULL, '02c1d487-db6e-4036-88a7-c6617cbb9f87', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('048e6a25-4797-4397-a73b-200cef3bd211', 'shipment-not-ready', 3, 'operator@example.org', NULL, 0, '{"late": false, "name": "March", "owed": 6, "month": "2031-03", "leaves": "March 15 at 8:00 AM", "problems": ["The shipment is not approved yet."]}', '<048e6a25-4797-4397-a73b-200cef3bd211@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:26.082039+00', NULL, '2026-12-31 21:00:26.012258+00', '2026-12-31 21:00:26.082039+00', NULL, 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('07755057-eb25-46db-9a9c-c38e53c9490c', 'shipment-outcome', 3, 'operator@example.com', NULL, 0, '{"made": 6, "name": "March", "owed": 0, "month": "2031-03", "packages": 6, "problems": [], "unmailable": 0}', '<07755057-eb25-46db-9a9c-c38e53c9490c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:27.009732+00', NULL, '2026-12-31 21:00:26.553436+00', '2026-12-31 21:00:27.009732+00', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('d2891a7a-1b63-4808-9aed-1b0505ab1c50', 'shipment-outcome', 3, 'departed@example.org', NULL, 0, '{"made": 6, "name": "March", "owed": 0, "month": "2031-03", "packages": 6, "problems": [], "unmailable": 0}', '<d2891a7a-1b63-4808-9aed-1b0505ab1c50@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:27.021736+00', NULL, '2026-12-31 21:00:26.555538+00', '2026-12-31 21:00:27.021736+00', NULL, '02c1d487-db6e-4036-88a7-c6617cbb9f87', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('72b3ad42-b1ec-4a44-84de-fb70948a1ae2', 'shipment-outcome', 3, 'operator@example.org', NULL, 0, '{"made": 6, "name": "March", "owed": 0, "month": "2031-03", "packages": 6, "problems": [], "unmailable": 0}', '<72b3ad42-b1ec-4a44-84de-fb70948a1ae2@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:27.023743+00', NULL, '2026-12-31 21:00:26.557079+00', '2026-12-31 21:00:27.023743+00', NULL, 'd2677459-70cb-4550-b1d7-d7587a6a2240', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('cff396c3-6051-40dc-9bba-da72ba5c8873', 'shipment-outcome', 3, 'warden@example.org', NULL, 0, '{"made": 6, "name": "March", "owed": 0, "month": "2031-03", "packages": 6, "problems": [], "unmailable": 0}', '<cff396c3-6051-40dc-9bba-da72ba5c8873@127.0.0.1>', 'waiting', false, NULL, 1, '451 No mail for <warden@example.org>', '2026-12-31 21:00:28.652879+00', NULL, '2026-12-31 21:00:26.559309+00', NULL, NULL, '37ff8434-4acf-4e50-ada9-d0bfef546311', NULL, 'up51-CThTOOj26Ls', '2026-12-31 21:00:27.02551+00', 0);
INSERT INTO public.outbox VALUES ('77dce2cf-155f-40ef-bc69-36d486a9a3a5', 'package', 4, 'quarterly@example.org', '670f8ae1-8e43-4f7b-be1a-f7e51aca57df', 0, '{"month": "March"}', '<77dce2cf-155f-40ef-bc69-36d486a9a3a5@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:26.84156+00', NULL, '2026-12-31 21:00:26.520299+00', '2026-12-31 21:00:26.84156+00', NULL, '4785650c-f23b-4f5f-b71f-674d94d554d5', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('aaeab4ee-1ae0-4f0f-8491-09053e98d064', 'membership-welcome', 3, 'joiner@example.org', 'abb7059f-8bc7-4d91-8bd4-43a64d914c14', 0, '{"name": "Ana joiner", "summary": {"since": "March 20, 2031", "standing": "member", "hasBilling": false, "monthsLeft": 3, "lastPackage": "June 15, 2031", "nextPackage": "April 15, 2031", "pauseUnsent": false, "isSubscribed": false}}', '<aaeab4ee-1ae0-4f0f-8491-09053e98d064@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-31 21:00:27.05136+00', NULL, '2026-12-31 21:00:26.940313+00', '2026-12-31 21:00:27.05136+00', NULL, 'abb7059f-8bc7-4d91-8bd4-43a64d914c14', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('69a0b247-0508-42ab-a6a5-e7ee297ea159', 'package', 4, 'last@example.org', '9826de20-1344-4b17-bb3d-a9be3a499081', 0, '{"month": "March", "resent": true}', '<69a0b247-0508-42ab-a6a5-e7ee297ea159@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:27.603247+00', NULL, '2026-12-31 21:00:27.607203+00', NULL, NULL, 'c94577d5-a633-4488-ba5b-23e8cc090d07', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('d232ce1e-fc39-4191-a3d3-33936ad11371', 'card-replacement', 3, 'monthly@example.org', 'f6c76646-6d09-4712-8fb1-584e2025d2c2', 0, '{"cardId": "22ebf025-2cec-4d72-ba52-4b878b5d5e71", "formerPartner": "Noodle Cart", "partnerClosed": false}', '<d232ce1e-fc39-4191-a3d3-33936ad11371@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:27.618777+00', NULL, '2026-12-31 21:00:27.625103+00', NULL, NULL, 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('2aea94fd-c15e-4a93-97b1-c0895ff0c876', 'membership-welcome', 3, 'welcomed@example.org', '04218c27-dcb1-4653-b5b7-10b0b840adc6', 0, '{"name": "Ana welcomed", "summary": {"since": "March 20, 2031", "standing": "member", "hasBilling": false, "monthsLeft": 2, "lastPackage": "May 15, 2031", "nextPackage": "April 15, 2031", "pauseUnsent": false, "isSubscribed": false}}', '<2aea94fd-c15e-4a93-97b1-c0895ff0c876@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:27.63284+00', NULL, '2026-12-31 21:00:27.654156+00', NULL, NULL, '04218c27-dcb1-4653-b5b7-10b0b840adc6', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('bf9b6a0a-9f9f-446d-89b1-935b9fa90ba6', 'membership-pause', 3, 'welcomed@example.org', '04218c27-dcb1-4653-b5b7-10b0b840adc6', 0, '{"name": "Ana welcomed", "paused": true}', '<bf9b6a0a-9f9f-446d-89b1-935b9fa90ba6@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:27.662378+00', NULL, '2026-12-31 21:00:27.672288+00', NULL, NULL, '04218c27-dcb1-4653-b5b7-10b0b840adc6', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('abbeaa83-c4d5-4a5b-bde7-e987185b771b', 'membership-invitation', 3, 'asked.late@example.org', '1b013d8b-50bf-42ae-9d5d-030e50add9c8', 0, '{"name": "Ana asked.late", "message": ""}', '<abbeaa83-c4d5-4a5b-bde7-e987185b771b@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:27.682218+00', NULL, '2026-12-31 21:00:27.687807+00', NULL, NULL, '1b013d8b-50bf-42ae-9d5d-030e50add9c8', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('6e46726e-f56b-4364-b7d9-1a977a82d274', 'membership-reminder', 3, 'asked@example.org', '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', 0, '{"name": "Ana asked", "invitation": {"name": "Ana asked", "message": ""}}', '<6e46726e-f56b-4364-b7d9-1a977a82d274@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:27.696021+00', NULL, '2026-12-31 21:00:27.703733+00', NULL, NULL, '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('5446d58c-ca38-4dc9-9ec2-81d9fed715f4', 'wallet-link', 1, 'quarterly@example.org', '4785650c-f23b-4f5f-b71f-674d94d554d5', 0, '{}', '<5446d58c-ca38-4dc9-9ec2-81d9fed715f4@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:27.716776+00', NULL, '2026-12-31 21:00:27.723566+00', NULL, NULL, '4785650c-f23b-4f5f-b71f-674d94d554d5', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('4d4abe46-08dd-47db-a745-ffc365b8c5cc', 'membership-link', 2, 'leaving@example.org', '2040ce44-6bfd-4a83-af6e-a7408e779678', 0, '{"hasBilling": true}', '<4d4abe46-08dd-47db-a745-ffc365b8c5cc@127.0.0.1>', 'waiting', true, NULL, 0, NULL, '2026-12-31 21:00:27.823202+00', NULL, '2026-12-31 21:00:27.844447+00', NULL, NULL, '2040ce44-6bfd-4a83-af6e-a7408e779678', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('7e2a6b98-1d12-49db-a65f-656e10abf0c4', 'person-link', 2, 'paused@example.org', '429833fc-7da9-470c-9d6e-c9d9d8d27585', 0, '{}', '<7e2a6b98-1d12-49db-a65f-656e10abf0c4@127.0.0.1>', 'waiting', true, NULL, 0, NULL, '2026-12-31 21:00:27.940242+00', NULL, '2026-12-31 21:00:27.9466+00', NULL, NULL, '429833fc-7da9-470c-9d6e-c9d9d8d27585', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('f964d3c3-cee2-455d-b354-670e48a4589d', 'application-notice', 3, 'operator@example.com', 'ba1a86ed-06b6-4191-b78a-18c88c98be5e', 0, '{"id": "ba1a86ed-06b6-4191-b78a-18c88c98be5e", "about": "Dumplings, made by hand.", "email": "cancelled@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Quiet Cafe", "marketingConsent": false}', '<f964d3c3-cee2-455d-b354-670e48a4589d@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:28.050715+00', NULL, '2026-12-31 21:00:28.059737+00', NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('cca7682f-c482-4747-8cc9-3303a5b9e54e', 'application-received', 2, 'cancelled@example.org', 'ba1a86ed-06b6-4191-b78a-18c88c98be5e', 0, '{"contactName": "Test Owner", "restaurantName": "Quiet Cafe"}', '<cca7682f-c482-4747-8cc9-3303a5b9e54e@127.0.0.1>', 'cancelled', true, NULL, 0, NULL, '2026-12-31 21:00:28.050715+00', NULL, '2026-12-31 21:00:28.059011+00', '2026-12-31 21:00:28.07+00', NULL, 'ae7d5381-49cb-4bd0-bb56-ae3bcaa90f3a', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('0ce522f5-fbbf-45b0-b6dd-1787d25dcc0d', 'waitlist-confirmation', 2, 'unconfirmed.late@example.org', 'bc2f2eb5-8758-49f7-805b-65b53171b03b', 0, '{"name": "Just Now", "planId": "quarterly"}', '<0ce522f5-fbbf-45b0-b6dd-1787d25dcc0d@127.0.0.1>', 'waiting', true, NULL, 0, NULL, '2026-12-31 21:00:28.087819+00', NULL, '2026-12-31 21:00:28.093958+00', NULL, NULL, '6a0d69c8-c6d5-4259-9f79-9286f14622c1', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('222c8c38-309a-4b35-86e1-c89f2246c5da', 'sign-up', 2, 'pending.late@example.org', '25a74bcf-7ffa-44c2-a1c9-9f8ca358c1d7', 0, '{}', '<222c8c38-309a-4b35-86e1-c89f2246c5da@127.0.0.1>', 'waiting', true, NULL, 0, NULL, '2026-12-31 21:00:28.121894+00', NULL, '2026-12-31 21:00:28.125848+00', NULL, NULL, 'b9d946ae-1ed5-4ec1-b21a-f5dc6416a28f', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('27bee31d-f2f2-4cfa-bf0d-51b0281743ca', 'password-reset', 1, 'forgetful.late@example.org', '82d52fe8-1dd5-4f71-b6ab-e82c458180ed', 0, '{}', '<27bee31d-f2f2-4cfa-bf0d-51b0281743ca@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:28.131269+00', NULL, '2026-12-31 21:00:28.135958+00', NULL, NULL, '20ce696e-a93b-4289-8815-9146c9cb51da', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('84b28d60-c82d-490e-976f-b504061c31dc', 'logo', 2, 'logo.late@example.org', NULL, 0, '{}', '<84b28d60-c82d-490e-976f-b504061c31dc@127.0.0.1>', 'waiting', true, NULL, 0, NULL, '2026-12-31 21:00:28.237263+00', NULL, '2026-12-31 21:00:28.239807+00', NULL, NULL, '28dd4c70-48b0-451a-9e75-d6e0f505a317', NULL, NULL, NULL, 0);
INSERT INTO public.outbox VALUES ('8fe3b171-2355-496c-9a71-53d9475d2ab0', 'account-deleted', 3, 'departed@example.org', NULL, 0, '{}', '<8fe3b171-2355-496c-9a71-53d9475d2ab0@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-31 21:00:28.27729+00', NULL, '2026-12-31 21:00:28.283818+00', NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.packages VALUES ('092f169d-584b-4383-84a2-150098e1edf4', '2031-03', 'a945d062-adba-464b-8be1-ba63c0f7f129', NULL, '2031-03-15 15:00:30.429+00');
INSERT INTO public.packages VALUES ('670f8ae1-8e43-4f7b-be1a-f7e51aca57df', '2031-03', '4785650c-f23b-4f5f-b71f-674d94d554d5', NULL, '2031-03-15 15:00:30.429+00');
INSERT INTO public.packages VALUES ('f6c76646-6d09-4712-8fb1-584e2025d2c2', '2031-03', 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', NULL, '2031-03-15 15:00:30.429+00');
INSERT INTO public.packages VALUES ('492c2753-144d-4524-a146-4514eaf824df', '2031-03', '2040ce44-6bfd-4a83-af6e-a7408e779678', NULL, '2031-03-15 15:00:30.429+00');
INSERT INTO public.packages VALUES ('674dce5c-509e-48cc-a6ca-daf921244463', '2031-03', NULL, NULL, '2031-03-15 15:00:30.429+00');
INSERT INTO public.packages VALUES ('9826de20-1344-4b17-bb3d-a9be3a499081', '2031-03', 'c94577d5-a633-4488-ba5b-23e8cc090d07', NULL, '2031-03-15 15:00:30.429+00');
INSERT INTO public.partner_photos VALUES ('233ae584-ce79-4ed8-8f45-bad0d3cd3055', 'mail.jpg', '913aaa0f38', '\xffd8ffdb004300060606060706070808070a0b0a0b0a0f0e0c0c0e0f1610111011101622151915151915221e241e1c1e241e362a26262a363e3432343e4c44444c5f5a5f7c7ca7ffdb004301060606060706070808070a0b0a0b0a0f0e0c0c0e0f1610111011101622151915151915221e241e1c1e241e362a26262a363e3432343e4c44444c5f5a5f7c7ca7ffc200110801f403e803012200021101031101ffc4001500010100000000000000000000000000000005ffc400160101010100000000000000000000000000000607ffda000c03010002100310000000a622b6b00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003ffc400141001000000000000000000000000000000c0ffda0008010100013f00761fffc400141101000000000000000000000000000000a0ffda0008010201013f007c1fffc400141101000000000000000000000000000000a0ffda0008010301013f007c1fffd9');
INSERT INTO public.partner_photos VALUES ('233ae584-ce79-4ed8-8f45-bad0d3cd3055', '400.webp', '913aaa0f38', '\x5249464622010000574542505650382016010000f01c009d012a90012c013e8944a04c2523a322202800a01109696ee177611edc00001696c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c2800feff1a4ffffd8b396c0bc7ffffd093ff824ffe093f70000000000000000000000000000000');
INSERT INTO public.partner_photos VALUES ('233ae584-ce79-4ed8-8f45-bad0d3cd3055', '800.webp', '913aaa0f38', '\x52494646ac0300005745425056503820a0030000b069009d012a200358023e8944a04c2523a322200800a01109696ee177611edc00001696c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721efb64e43df6c9c87bed9390f7db2721eb0000feff1a4ffffd8b396c0bc7ffffd093ff824ffe093f70000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO public.partners VALUES ('bc1fc310-6197-4cbd-84f1-f70697f24b9e', 'Bistro Zoë', 'featured', 'Bistro Zoë, since 1999.', '1200 SE Example St', '', 'Show the code.', 'active', true, NULL, 1, NULL, NULL, '2026-12-31 21:00:19.978245+00');
INSERT INTO public.partners VALUES ('b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f', 'Corner Bakery', 'favorites', 'Corner Bakery, since 1999.', '1200 SE Example St', '', 'Show the code.', 'active', true, NULL, 1, NULL, NULL, '2026-12-31 21:00:19.993317+00');
INSERT INTO public.partners VALUES ('1d75f00d-b630-423d-8a04-8a9e8a0615cd', 'Shut Diner', 'favorites', 'Shut Diner, since 1999.', '1200 SE Example St', '', 'Show the code.', 'closed', true, NULL, 1, NULL, NULL, '2026-12-31 21:00:20.018124+00');
INSERT INTO public.partners VALUES ('233ae584-ce79-4ed8-8f45-bad0d3cd3055', 'Noodle Cart', 'carts', 'Noodle Cart, since 1999.', '1200 SE Example St', '', 'Show the code.', 'active', true, '{"height": 600, "widths": [400, 800], "version": "913aaa0f38"}', 1, NULL, NULL, '2026-12-31 21:00:19.949244+00');
INSERT INTO public.people VALUES ('d2677459-70cb-4550-b1d7-d7587a6a2240', 'operator@example.org', '', '', '', 0, '2026-12-31 21:00:11.844242+00');
INSERT INTO public.people VALUES ('78d62a46-02ad-4c71-b4dc-74e1e7c0b120', 'newcomer@example.org', '', '', '', 0, '2026-12-31 21:00:12.148409+00');
INSERT INTO public.people VALUES ('02c1d487-db6e-4036-88a7-c6617cbb9f87', 'departed@example.org', '', '', '', 0, '2026-12-31 21:00:12.543686+00');
INSERT INTO public.people VALUES ('37ff8434-4acf-4e50-ada9-d0bfef546311', 'warden@example.org', '', '', '', 0, '2026-12-31 21:00:12.707468+00');
INSERT INTO public.people VALUES ('ae7d5381-49cb-4bd0-bb56-ae3bcaa90f3a', 'cancelled@example.org', 'Test Owner', 'Test Owner Quiet Cafe 1200 SE Example St, Portland, OR 97214', '', 0, '2026-12-31 21:00:28.050715+00');
INSERT INTO public.people VALUES ('04434a8c-9ca9-41ea-b15f-d6f3d0e03c53', 'twice@example.org', 'Test Owner', 'Test Owner First Cart 1200 SE Example St, Portland, OR 97214 Test Owner Second Cart 1200 SE Example St, Portland, OR 97214', '', 0, '2026-12-31 21:00:13.419121+00');
INSERT INTO public.people VALUES ('58566dbc-bbe0-4f5c-ab74-436398ff16ab', 'declined@example.org', 'Test Owner', 'Test Owner Far Away Diner 1200 SE Example St, Portland, OR 97214', '', 0, '2026-12-31 21:00:13.595556+00');
INSERT INTO public.people VALUES ('b47fd982-091c-4170-91ba-82f13b530661', 'held@example.org', 'Test Owner', 'Test Owner Held Kitchen 1200 SE Example St, Portland, OR 97214', '', 0, '2026-12-31 21:00:13.687713+00');
INSERT INTO public.people VALUES ('6a0d69c8-c6d5-4259-9f79-9286f14622c1', 'unconfirmed.late@example.org', 'Just Now', 'Just Now ', '', 0, '2026-12-31 21:00:28.087819+00');
INSERT INTO public.people VALUES ('b9d946ae-1ed5-4ec1-b21a-f5dc6416a28f', 'pending.late@example.org', '', '', '', 0, '2026-12-31 21:00:28.121894+00');
INSERT INTO public.people VALUES ('777dded3-dbb2-4418-a736-3339958b57c3', 'withheld@example.org', 'Test Owner', 'Test Owner Eager Cart 1 1200 SE Example St, Portland, OR 97214 Test Owner Eager Cart 2 1200 SE Example St, Portland, OR 97214 Test Owner Eager Cart 3 1200 SE Example St, Portland, OR 97214 Test Owner Eager Cart 4 1200 SE Example St, Portland, OR 97214', '', 0, '2026-12-31 21:00:13.742792+00');
INSERT INTO public.people VALUES ('2287bec9-d493-4579-b620-1b0efc007048', 'failed@example.org', 'Test Owner', 'Test Owner Bounced Bakery 1200 SE Example St, Portland, OR 97214', '', 0, '2026-12-31 21:00:14.071814+00');
INSERT INTO public.people VALUES ('9e229ec2-c4fd-4c44-a935-722037bea7bd', 'invited@example.org', 'Zoë O’invited', 'Zoë O’invited 97214', '', 0, '2026-12-31 21:00:14.126676+00');
INSERT INTO public.people VALUES ('38bec3a9-c364-469d-9cab-d7624fcb8c34', 'invited.late@example.org', 'Zoë O’invited.late', 'Zoë O’invited.late 97214', '', 0, '2026-12-31 21:00:14.447775+00');
INSERT INTO public.people VALUES ('28dd4c70-48b0-451a-9e75-d6e0f505a317', 'logo.late@example.org', '', '', '', 0, '2026-12-31 21:00:28.237263+00');
INSERT INTO public.people VALUES ('4b6689fc-9f03-464a-ae03-55b99e4e5729', 'reader@example.org', 'Zoë O’reader', 'Zoë O’reader 97214', '', 0, '2026-12-31 21:00:14.703774+00');
INSERT INTO public.people VALUES ('6b3d0294-8625-43c9-a4d1-144c7080ec0a', 'reader.late@example.org', 'Zoë O’reader.late', 'Zoë O’reader.late 97214', '', 0, '2026-12-31 21:00:14.856921+00');
INSERT INTO public.people VALUES ('7e364994-d373-4c85-9e3a-583d1a79f9a3', 'unsubscribed@example.org', 'Zoë O’unsubscribed', 'Zoë O’unsubscribed 97214', '', 0, '2026-12-31 21:00:15.064232+00');
INSERT INTO public.people VALUES ('e96357a9-bb27-4b35-aee5-71a276a66288', 'unconfirmed@example.org', 'Not Yet', 'Not Yet ', '', 0, '2026-12-31 21:00:15.408601+00');
INSERT INTO public.people VALUES ('056f5188-472d-4d93-8b44-81ec4173f7ad', 'everything@example.org', 'Zoë O’everything', 'Test Owner D’Arcy’s Phở & 餃子 1200 SE Example St, Portland, OR 97214 Zoë O’everything 97214', '', 0, '2026-12-31 21:00:13.305669+00');
INSERT INTO public.people VALUES ('1e19b1b5-e4a5-4788-bc1f-dc8b61e2d1c9', 'logo@example.org', '', '', '', 0, '2026-12-31 21:00:15.630445+00');
INSERT INTO public.people VALUES ('51e91716-985f-4d70-8ae2-6b7bb44e361e', 'combining@example.org', '', '', '', 0, '2026-12-31 21:00:15.754163+00');
INSERT INTO public.people VALUES ('0e01b54c-ff44-4d80-aafe-2e3adb1f4221', 'composed@example.org', '', '', '', 0, '2026-12-31 21:00:15.890944+00');
INSERT INTO public.people VALUES ('1211e81a-753b-40da-ad54-ff15d56c95f5', 'guarded@example.org', '', '', '', 0, '2026-12-31 21:00:16.036567+00');
INSERT INTO public.people VALUES ('bf344036-b9a4-4678-a5c8-e936af80e354', 'pending@example.org', '', '', '', 0, '2026-12-31 21:00:16.409588+00');
INSERT INTO public.people VALUES ('079ecd98-695b-44c3-908a-1301ef53611b', 'moving@example.org', 'Zoë O’moving', 'Zoë O’moving 97214', '', 0, '2026-12-31 21:00:15.252074+00');
INSERT INTO public.people VALUES ('ba6dc76b-2e2a-4233-9036-a8b6c395837f', 'forgetful@example.org', '', '', '', 0, '2026-12-31 21:00:16.636506+00');
INSERT INTO public.people VALUES ('20ce696e-a93b-4289-8815-9146c9cb51da', 'forgetful.late@example.org', '', '', '', 0, '2026-12-31 21:00:16.723307+00');
INSERT INTO public.people VALUES ('a945d062-adba-464b-8be1-ba63c0f7f129', 'cash@example.org', 'Ana cash', 'Ana cash ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('c94577d5-a633-4488-ba5b-23e8cc090d07', 'last@example.org', 'Ana last', 'Ana last ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('429833fc-7da9-470c-9d6e-c9d9d8d27585', 'paused@example.org', 'Ana paused', 'Ana paused ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('4785650c-f23b-4f5f-b71f-674d94d554d5', 'quarterly@example.org', 'Ana quarterly', 'Ana quarterly ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('aaa52ad8-7e1b-49dd-99a4-64788fcac90c', 'monthly@example.org', 'Ana monthly', 'Ana monthly ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('6085031f-cedc-4d9d-ac4d-900d4be37858', 'resting@example.org', 'Ana resting', 'Ana resting ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('2040ce44-6bfd-4a83-af6e-a7408e779678', 'leaving@example.org', 'Ana leaving', 'Ana leaving ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('959766a3-5c6d-484f-b15f-5ed3f933c24a', 'refunded@example.org', 'Ana refunded', 'Ana refunded ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('abb7059f-8bc7-4d91-8bd4-43a64d914c14', 'joiner@example.org', 'Ana joiner', 'Ana joiner ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('04218c27-dcb1-4653-b5b7-10b0b840adc6', 'welcomed@example.org', 'Ana welcomed', 'Ana welcomed ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('5dd6610b-45eb-4259-80a0-2f7b640d4c0a', 'asked@example.org', 'Ana asked', 'Ana asked ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.people VALUES ('1b013d8b-50bf-42ae-9d5d-030e50add9c8', 'asked.late@example.org', 'Ana asked.late', 'Ana asked.late ', '', 0, '2026-12-31 21:00:19.855577+00');
INSERT INTO public.schedule_runs VALUES ('scheduled-letters', '2031-03-02 20:00:00+00', '2026-12-31 21:00:07.030087+00');
INSERT INTO public.schedule_runs VALUES ('stripe-reconciliation', '2031-03-02 11:00:00+00', '2026-12-31 21:00:07.080658+00');
INSERT INTO public.schedule_runs VALUES ('shipments', '2031-03-02 20:00:00+00', '2026-12-31 21:00:07.094198+00');
INSERT INTO public.schedule_runs VALUES ('pruning', '2031-03-02 20:00:00+00', '2026-12-31 21:00:07.154802+00');
INSERT INTO public.schedule_runs VALUES ('scheduled-letters', '2031-03-13 20:00:00+00', '2026-12-31 21:00:25.929093+00');
INSERT INTO public.schedule_runs VALUES ('stripe-reconciliation', '2031-03-13 10:00:00+00', '2026-12-31 21:00:25.933804+00');
INSERT INTO public.schedule_runs VALUES ('shipments', '2031-03-13 20:00:00+00', '2026-12-31 21:00:26.026076+00');
INSERT INTO public.schedule_runs VALUES ('pruning', '2031-03-13 20:00:00+00', '2026-12-31 21:00:26.0348+00');
INSERT INTO public.schedule_runs VALUES ('stripe-reconciliation', '2031-03-15 10:00:00+00', '2026-12-31 21:00:26.437156+00');
INSERT INTO public.schedule_runs VALUES ('scheduled-letters', '2031-03-15 15:00:00+00', '2026-12-31 21:00:26.440006+00');
INSERT INTO public.schedule_runs VALUES ('shipments', '2031-03-15 15:00:00+00', '2026-12-31 21:00:26.447363+00');
INSERT INTO public.schedule_runs VALUES ('pruning', '2031-03-15 15:00:00+00', '2026-12-31 21:00:26.469416+00');
INSERT INTO public.schedule_runs VALUES ('scheduled-letters', '2031-03-20 20:00:00+00', '2026-12-31 21:00:26.999236+00');
INSERT INTO public.schedule_runs VALUES ('stripe-reconciliation', '2031-03-20 10:00:00+00', '2026-12-31 21:00:27.011038+00');
INSERT INTO public.schedule_runs VALUES ('shipments', '2031-03-20 20:00:00+00', '2026-12-31 21:00:27.021434+00');
INSERT INTO public.schedule_runs VALUES ('pruning', '2031-03-20 20:00:00+00', '2026-12-31 21:00:27.043044+00');
INSERT INTO public.sessions VALUES ('RKkSONVpoQlqAb0UqMSHKK3DAffdyU-2', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-01T09:00:12.124Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 43200000}, "browser": "A browser", "accountId": "9220ff91-402b-4064-b0d0-5a3024df47e8", "awaitsCode": false, "passwordVersion": 1}', '2027-01-01 09:00:13+00', 'bca59da8-8ec7-4ece-a3cf-10bb25d8f090', '2026-12-31 21:00:12.121345+00', '2026-12-31 21:00:12.121345+00');
INSERT INTO public.sessions VALUES ('PU6USiiLFW1AGSBET3HMFM2uo3Hb-6as', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-01T09:00:13.087Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 43200000}, "browser": "A browser", "accountId": "81eb57b1-b572-401f-a208-2b788d68e50c", "awaitsCode": false, "passwordVersion": 2}', '2027-01-01 09:00:14+00', 'b0bd077f-1751-4d4b-a0a7-cda4e10221aa', '2026-12-31 21:00:13.077323+00', '2026-12-31 21:00:13.077323+00');
INSERT INTO public.sessions VALUES ('FMDlgU68zznZ02_EZJN9pDBcjSH0yo3P', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-01T09:00:13.277Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 43200000}, "browser": "A browser", "accountId": "81eb57b1-b572-401f-a208-2b788d68e50c", "awaitsCode": false, "passwordVersion": 2}', '2027-01-01 09:00:14+00', '8de61141-64af-40d8-803b-e0fd3f31c9e3', '2026-12-31 21:00:13.275702+00', '2026-12-31 21:00:13.275702+00');
INSERT INTO public.sessions VALUES ('4tuVV_Foca8eBna9aHLAK-hTkReqKfwg', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-30T21:00:15.592Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "c47317d3-4b8c-4643-93c6-e539e4c123da", "awaitsCode": false, "passwordVersion": 0}', '2027-01-30 21:00:16+00', '805c63eb-bd6f-4d1c-b987-cbcadf3d5bed', '2026-12-31 21:00:15.591559+00', '2026-12-31 21:00:15.591559+00');
INSERT INTO public.sessions VALUES ('2gTmpDQKSQ-vK2cBNvBRGf1YU0zYeyQx', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-30T21:00:15.847Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "59307ef0-bd5f-4500-b23e-e51273d41f46", "awaitsCode": false, "passwordVersion": 0}', '2027-01-30 21:00:16+00', '976abe44-2caa-4fc6-963c-f13a5d6bef7e', '2026-12-31 21:00:15.845547+00', '2026-12-31 21:00:15.845547+00');
INSERT INTO public.sessions VALUES ('4UPUQ3CaeT__gL4pVNpQkpku5h0Y0q-e', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-30T21:00:15.987Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "39802b46-5117-4ade-b3a4-9705d03eb179", "awaitsCode": false, "passwordVersion": 0}', '2027-01-30 21:00:16+00', '4a78f9ae-da8c-4b7d-b79c-e234f0e48d50', '2026-12-31 21:00:15.986517+00', '2026-12-31 21:00:15.986517+00');
INSERT INTO public.sessions VALUES ('genJU0voiD_bK70f4PNQ2rC_yQMO5Adk', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-30T21:00:16.220Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "4a1f1954-095b-4c87-922e-890afea15ae7", "awaitsCode": false, "passwordVersion": 1}', '2027-01-30 21:00:17+00', 'f1bcb605-9136-47b0-891c-ef353ed62729', '2026-12-31 21:00:16.209438+00', '2026-12-31 21:00:16.209438+00');
INSERT INTO public.sessions VALUES ('fZHOs1wKDQhA3eZ3g001bQxswh7g8PPz', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-30T21:00:16.323Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "4a1f1954-095b-4c87-922e-890afea15ae7", "awaitsCode": false, "passwordVersion": 1}', '2027-01-30 21:00:17+00', '73d460f4-8c63-44fe-bd5c-8826dc42be42', '2026-12-31 21:00:16.322552+00', '2026-12-31 21:00:16.322552+00');
INSERT INTO public.sessions VALUES ('MphzP1Nm5PwWXPlwEATDsR8-HhkbFLzD', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-30T21:00:16.513Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "8d7d184a-0316-447f-9ef2-e64f49105cc4", "awaitsCode": false, "passwordVersion": 0}', '2027-01-30 21:00:17+00', 'b01a1940-2692-4837-a8df-3ed681b3df1f', '2026-12-31 21:00:16.512305+00', '2026-12-31 21:00:16.512305+00');
INSERT INTO public.sessions VALUES ('TMAaBjV6Yvw35kqeo0bCxARzjykExSPh', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-30T21:00:16.694Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "7a2e1376-8555-48a6-b4dc-9c1ff3ac0c6c", "awaitsCode": false, "passwordVersion": 0}', '2027-01-30 21:00:17+00', 'a699fe6c-2502-4fb2-a1f2-7008a2de950d', '2026-12-31 21:00:16.69406+00', '2026-12-31 21:00:16.69406+00');
INSERT INTO public.sessions VALUES ('6s_mrt__7UJwsu6nImUVMAaNCFaMmERm', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-30T21:00:16.782Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "82d52fe8-1dd5-4f71-b6ab-e82c458180ed", "awaitsCode": false, "passwordVersion": 0}', '2027-01-30 21:00:17+00', 'f16ab05b-3aa4-44ac-9b54-fa94ff8d9c25', '2026-12-31 21:00:16.781465+00', '2026-12-31 21:00:16.781465+00');
INSERT INTO public.shipment_partners VALUES ('2031-03', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e');
INSERT INTO public.shipment_partners VALUES ('2031-03', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f');
INSERT INTO public.shipment_partners VALUES ('2031-03', '233ae584-ce79-4ed8-8f45-bad0d3cd3055');
INSERT INTO public.shipment_partners VALUES ('2031-04', 'bc1fc310-6197-4cbd-84f1-f70697f24b9e');
INSERT INTO public.shipment_partners VALUES ('2031-04', 'b99d9da6-bd23-4af2-b91a-9a8ce8da4e4f');
INSERT INTO public.shipment_partners VALUES ('2031-04', '233ae584-ce79-4ed8-8f45-bad0d3cd3055');
INSERT INTO public.shipments VALUES ('2031-03', '2031-03-13 20:00:00.405+00', '2031-03-15 15:00:30.371+00', NULL, '2031-03-13 20:00:00.272+00', NULL);
INSERT INTO public.shipments VALUES ('2031-04', '2031-03-20 20:00:00.317+00', NULL, NULL, NULL, NULL);
INSERT INTO public.sign_ups VALUES ('e8aed811-a85c-4e9b-97f6-b08dff774173', 'pending@example.org', '$argon2id$v=19$m=19456,t=2,p=1$AqvccpYAt6F16tiesLeV5g$Nce7M4UX20vQY5DeCw/hlW1w8AvvKawLyUH1H4le6Z4', '01d51c7c-5552-4a58-98e8-ea564ffa7b33', '2026-12-31 21:00:16.409588+00', 'bf344036-b9a4-4678-a5c8-e936af80e354');
INSERT INTO public.sign_ups VALUES ('25a74bcf-7ffa-44c2-a1c9-9f8ca358c1d7', 'pending.late@example.org', '$argon2id$v=19$m=19456,t=2,p=1$WXbKxZIIACo575X/fqPbPw$gJwFf6rWOo83fkj/e0IwGlZpkglXk5ww1sYbitrh4gQ', 'f9367f00-e0c7-4fb4-b60f-ffd980379fe4', '2026-12-31 21:00:28.121894+00', 'b9d946ae-1ed5-4ec1-b21a-f5dc6416a28f');
INSERT INTO public.stripe_connections VALUES (false, '2031-03-02 20:00:08+00', '2031-03-20 20:00:00.635+00');
INSERT INTO public.stripe_customers VALUES ('cus_30249f730fa579de78c823ba', '4d6c168e-3dbe-404c-8353-e32e7effb7d7', false, false);
INSERT INTO public.stripe_customers VALUES ('cus_9ae3b7bb122e0ec525545c5b', '8a35a9be-176a-4e84-b713-8f99d1d4e970', false, false);
INSERT INTO public.stripe_customers VALUES ('cus_07586359f3b1bed4304e5a73', 'f6fe3b75-73a3-4e49-8c28-74a62b6f26e8', false, false);
INSERT INTO public.stripe_customers VALUES ('cus_60f3bff129c0049111b7c73b', 'fa46a0e8-3f2b-4592-aebe-1ba46595dd47', false, false);
INSERT INTO public.stripe_customers VALUES ('cus_cbbbb8211c1dbe6a66d728a7', 'ba666a56-4ed2-454f-8511-87d24bbc6199', false, false);
INSERT INTO public.stripe_subscriptions VALUES ('sub_bf27d8b6d8b393cfbe839d67', 'cus_60f3bff129c0049111b7c73b', 'active', 'monthly', 2500, 1, '2031-03-02 20:00:25+00', NULL, '2031-04-02 20:00:25+00');
INSERT INTO public.stripe_subscriptions VALUES ('sub_dae69c42a1a29316b0ac3603', 'cus_07586359f3b1bed4304e5a73', 'paused', 'semi-annual', 9000, 6, '2031-03-02 20:00:24+00', '2031-09-02 20:00:24+00', NULL);
INSERT INTO public.stripe_subscriptions VALUES ('sub_70439f04198a47bc3e2dfa40', 'cus_9ae3b7bb122e0ec525545c5b', 'active', 'monthly', 2500, 1, '2031-03-02 20:00:24+00', '2031-04-02 20:00:24+00', NULL);
INSERT INTO public.stripe_subscriptions VALUES ('sub_a90aaeef85b2e5db17ad0fef', 'cus_30249f730fa579de78c823ba', 'active', 'quarterly', 5700, 3, '2031-03-02 20:00:23+00', '2031-06-02 20:00:23+00', NULL);
INSERT INTO public.stripe_subscriptions VALUES ('sub_ec00903344fc23c865ea5e39', 'cus_cbbbb8211c1dbe6a66d728a7', 'ended', 'quarterly', 5700, 3, '2031-03-02 20:00:26+00', NULL, '2031-03-02 20:00:26+00');
INSERT INTO public.stripe_tasks VALUES ('4ab7ef17-726c-4fac-ae50-b153196b04ed', 'reconciliation', 'account', '', NULL, 0, NULL, '2026-12-31 21:00:06.694718+00', '2026-12-31 21:00:12.033735+00');
INSERT INTO public.stripe_tasks VALUES ('a9be4588-0659-457a-b11d-5e492a5e4513', 'reconciliation', 'account', '', NULL, 0, NULL, '2026-12-31 21:00:07.001514+00', '2026-12-31 21:00:12.085842+00');
INSERT INTO public.stripe_tasks VALUES ('evt_05097088263d1e97aa02fc57', 'customer.subscription.created', 'subscription', 'sub_a90aaeef85b2e5db17ad0fef', 'cus_30249f730fa579de78c823ba', 0, NULL, '2026-12-31 21:00:22.29297+00', '2026-12-31 21:00:22.588062+00');
INSERT INTO public.stripe_tasks VALUES ('evt_e8cf6b794766ffe92f748718', 'invoice.paid', 'invoice', 'in_2b13300184d19ac7b1c81aba', 'cus_30249f730fa579de78c823ba', 0, NULL, '2026-12-31 21:00:22.33141+00', '2026-12-31 21:00:22.588062+00');
INSERT INTO public.stripe_tasks VALUES ('evt_2d28ba1a89de7668896a549a', 'customer.subscription.updated', 'subscription', 'sub_a90aaeef85b2e5db17ad0fef', 'cus_30249f730fa579de78c823ba', 0, NULL, '2026-12-31 21:00:22.359836+00', '2026-12-31 21:00:22.588062+00');
INSERT INTO public.stripe_tasks VALUES ('evt_85ebef8a9ec1412c6d9f4b87', 'checkout.session.completed', 'checkout.session', 'cs_4b17fb32a50f227a458aa2c4', 'cus_30249f730fa579de78c823ba', 0, NULL, '2026-12-31 21:00:22.380134+00', '2026-12-31 21:00:22.588062+00');
INSERT INTO public.stripe_tasks VALUES ('evt_c716b5e9e4d3fff572b60065', 'customer.subscription.created', 'subscription', 'sub_70439f04198a47bc3e2dfa40', 'cus_9ae3b7bb122e0ec525545c5b', 0, NULL, '2026-12-31 21:00:22.879297+00', '2026-12-31 21:00:23.00002+00');
INSERT INTO public.stripe_tasks VALUES ('evt_85e211ac983b9a8573cd7833', 'invoice.paid', 'invoice', 'in_0d6a916db28467d285b84cbb', 'cus_9ae3b7bb122e0ec525545c5b', 0, NULL, '2026-12-31 21:00:22.906912+00', '2026-12-31 21:00:23.00002+00');
INSERT INTO public.stripe_tasks VALUES ('evt_f269361d99f2c5ae99793bdb', 'customer.subscription.updated', 'subscription', 'sub_70439f04198a47bc3e2dfa40', 'cus_9ae3b7bb122e0ec525545c5b', 0, NULL, '2026-12-31 21:00:22.920032+00', '2026-12-31 21:00:23.00002+00');
INSERT INTO public.stripe_tasks VALUES ('evt_458d01bc8135504deb0f0f54', 'checkout.session.completed', 'checkout.session', 'cs_1581b231ee82e1924bdbdf16', 'cus_9ae3b7bb122e0ec525545c5b', 0, NULL, '2026-12-31 21:00:22.939381+00', '2026-12-31 21:00:23.00002+00');
INSERT INTO public.stripe_tasks VALUES ('evt_29d5126cf69f657c5b941b4a', 'customer.subscription.created', 'subscription', 'sub_dae69c42a1a29316b0ac3603', 'cus_07586359f3b1bed4304e5a73', 0, NULL, '2026-12-31 21:00:23.134445+00', '2026-12-31 21:00:23.498917+00');
INSERT INTO public.stripe_tasks VALUES ('evt_cf52023a217cc5d385b35aac', 'invoice.paid', 'invoice', 'in_9efd735552c3293d7d4c9c7a', 'cus_07586359f3b1bed4304e5a73', 0, NULL, '2026-12-31 21:00:23.141601+00', '2026-12-31 21:00:23.498917+00');
INSERT INTO public.stripe_tasks VALUES ('evt_d0e10ffd1a6b17ad92e634d3', 'customer.subscription.updated', 'subscription', 'sub_dae69c42a1a29316b0ac3603', 'cus_07586359f3b1bed4304e5a73', 0, NULL, '2026-12-31 21:00:23.148293+00', '2026-12-31 21:00:23.498917+00');
INSERT INTO public.stripe_tasks VALUES ('evt_26b4cd3b35b8b3d437a37504', 'checkout.session.completed', 'checkout.session', 'cs_0e7690c03170c1017c4b1389', 'cus_07586359f3b1bed4304e5a73', 0, NULL, '2026-12-31 21:00:23.158048+00', '2026-12-31 21:00:23.498917+00');
INSERT INTO public.stripe_tasks VALUES ('2b098f7d-3b86-4ee0-9ba9-a6455efc39c2', 'change', 'customer', 'cus_07586359f3b1bed4304e5a73', 'cus_07586359f3b1bed4304e5a73', 0, NULL, '2026-12-31 21:00:23.528679+00', '2026-12-31 21:00:24.027677+00');
INSERT INTO public.stripe_tasks VALUES ('evt_fc4e9733466ba2721d7ac2f2', 'customer.subscription.created', 'subscription', 'sub_bf27d8b6d8b393cfbe839d67', 'cus_60f3bff129c0049111b7c73b', 0, NULL, '2026-12-31 21:00:23.72246+00', '2026-12-31 21:00:24.072046+00');
INSERT INTO public.stripe_tasks VALUES ('evt_a7366edeec702df017a982ac', 'invoice.paid', 'invoice', 'in_9f66c280ca5f0cf07cf828b4', 'cus_60f3bff129c0049111b7c73b', 0, NULL, '2026-12-31 21:00:23.728535+00', '2026-12-31 21:00:24.072046+00');
INSERT INTO public.stripe_tasks VALUES ('evt_89ed48f1213a7fb82e3c2211', 'customer.subscription.updated', 'subscription', 'sub_bf27d8b6d8b393cfbe839d67', 'cus_60f3bff129c0049111b7c73b', 0, NULL, '2026-12-31 21:00:23.737939+00', '2026-12-31 21:00:24.072046+00');
INSERT INTO public.stripe_tasks VALUES ('evt_e95fbf801be1dcf2b331d318', 'checkout.session.completed', 'checkout.session', 'cs_4fa9b497df453e507bbb40a9', 'cus_60f3bff129c0049111b7c73b', 0, NULL, '2026-12-31 21:00:23.744365+00', '2026-12-31 21:00:24.072046+00');
INSERT INTO public.stripe_tasks VALUES ('evt_89aa31ae1b0a554f409bcd41', 'customer.subscription.updated', 'subscription', 'sub_dae69c42a1a29316b0ac3603', 'cus_07586359f3b1bed4304e5a73', 0, NULL, '2026-12-31 21:00:24.105122+00', '2026-12-31 21:00:24.492466+00');
INSERT INTO public.stripe_tasks VALUES ('evt_cd3472e89bda8b9d99968aa5', 'customer.subscription.updated', 'subscription', 'sub_bf27d8b6d8b393cfbe839d67', 'cus_60f3bff129c0049111b7c73b', 0, NULL, '2026-12-31 21:00:24.595554+00', '2026-12-31 21:00:24.988663+00');
INSERT INTO public.stripe_tasks VALUES ('evt_2a079ff7004ed9534d8207a2', 'customer.subscription.created', 'subscription', 'sub_ec00903344fc23c865ea5e39', 'cus_cbbbb8211c1dbe6a66d728a7', 0, NULL, '2026-12-31 21:00:24.601326+00', '2026-12-31 21:00:25.029318+00');
INSERT INTO public.stripe_tasks VALUES ('evt_a28fc90e8592809a3c8b2cfe', 'invoice.paid', 'invoice', 'in_06589fc8d2a91c7218f92894', 'cus_cbbbb8211c1dbe6a66d728a7', 0, NULL, '2026-12-31 21:00:24.605578+00', '2026-12-31 21:00:25.029318+00');
INSERT INTO public.stripe_tasks VALUES ('evt_80e6b071221d451a9c78e367', 'customer.subscription.updated', 'subscription', 'sub_ec00903344fc23c865ea5e39', 'cus_cbbbb8211c1dbe6a66d728a7', 0, NULL, '2026-12-31 21:00:24.609513+00', '2026-12-31 21:00:25.029318+00');
INSERT INTO public.stripe_tasks VALUES ('evt_5c30ae1ed471d2a628ede52c', 'checkout.session.completed', 'checkout.session', 'cs_be71fb6cae188fcb4556c5b8', 'cus_cbbbb8211c1dbe6a66d728a7', 0, NULL, '2026-12-31 21:00:24.613613+00', '2026-12-31 21:00:25.029318+00');
INSERT INTO public.stripe_tasks VALUES ('evt_6696ec783d613d7fbdda5cdd', 'charge.refunded', 'charge', 'ch_910a40f83678e478ae11d9d9', 'cus_cbbbb8211c1dbe6a66d728a7', 0, NULL, '2026-12-31 21:00:25.071912+00', '2026-12-31 21:00:25.530126+00');
INSERT INTO public.stripe_tasks VALUES ('evt_b3f7ea47dfd205473daa06b7', 'customer.subscription.deleted', 'subscription', 'sub_ec00903344fc23c865ea5e39', 'cus_cbbbb8211c1dbe6a66d728a7', 0, NULL, '2026-12-31 21:00:25.076824+00', '2026-12-31 21:00:25.530126+00');
INSERT INTO public.stripe_tasks VALUES ('afa3d278-1d34-422b-bb5d-e2ab5836b4f7', 'reconciliation', 'account', '', NULL, 0, NULL, '2026-12-31 21:00:25.926467+00', '2026-12-31 21:00:26.045242+00');
INSERT INTO public.stripe_tasks VALUES ('in_06589fc8d2a91c7218f92894:paid', 'found', 'invoice', 'in_06589fc8d2a91c7218f92894', 'cus_cbbbb8211c1dbe6a66d728a7', 0, NULL, '2026-12-31 21:00:26.038588+00', '2026-12-31 21:00:26.089389+00');
INSERT INTO public.stripe_tasks VALUES ('in_9f66c280ca5f0cf07cf828b4:paid', 'found', 'invoice', 'in_9f66c280ca5f0cf07cf828b4', 'cus_60f3bff129c0049111b7c73b', 0, NULL, '2026-12-31 21:00:26.038588+00', '2026-12-31 21:00:26.111981+00');
INSERT INTO public.stripe_tasks VALUES ('in_9efd735552c3293d7d4c9c7a:paid', 'found', 'invoice', 'in_9efd735552c3293d7d4c9c7a', 'cus_07586359f3b1bed4304e5a73', 0, NULL, '2026-12-31 21:00:26.038588+00', '2026-12-31 21:00:26.133764+00');
INSERT INTO public.stripe_tasks VALUES ('in_0d6a916db28467d285b84cbb:paid', 'found', 'invoice', 'in_0d6a916db28467d285b84cbb', 'cus_9ae3b7bb122e0ec525545c5b', 0, NULL, '2026-12-31 21:00:26.038588+00', '2026-12-31 21:00:26.155226+00');
INSERT INTO public.stripe_tasks VALUES ('in_2b13300184d19ac7b1c81aba:paid', 'found', 'invoice', 'in_2b13300184d19ac7b1c81aba', 'cus_30249f730fa579de78c823ba', 0, NULL, '2026-12-31 21:00:26.038588+00', '2026-12-31 21:00:26.182907+00');
INSERT INTO public.stripe_tasks VALUES ('re_89d29eb425fb5097f1633047:succeeded', 'found', 'refund', 're_89d29eb425fb5097f1633047', NULL, 0, NULL, '2026-12-31 21:00:26.038588+00', '2026-12-31 21:00:26.230485+00');
INSERT INTO public.stripe_tasks VALUES ('8244e3b4-1fcc-4083-b799-b59112481cb0', 'reconciliation', 'account', '', NULL, 0, NULL, '2026-12-31 21:00:26.435624+00', '2026-12-31 21:00:26.508319+00');
INSERT INTO public.stripe_tasks VALUES ('4d82720a-09b5-454f-9149-756b8e3b6d83', 'reconciliation', 'account', '', NULL, 0, NULL, '2026-12-31 21:00:26.98355+00', '2026-12-31 21:00:27.507386+00');
INSERT INTO public.subscribers VALUES ('daf6050c-9bc1-4d60-80b2-c28e944fe550', 'application', 'waiting', 'Test Owner', 'everything@example.org', '1200 SE Ex', 'RESTAURANT: D’Arcy’s Phở & 餃子', true, '{"about": "Two lines,\nwith \"quotes\" and a \\.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "D’Arcy’s Phở & 餃子"}', 'o6Ge4FaM2WDhkqePl3QnL5LCVksHuKN2cPoVz96RsJs', 'Call after three', NULL, '2026-12-31 21:00:13.305669+00', NULL, NULL, NULL, NULL, '056f5188-472d-4d93-8b44-81ec4173f7ad', 0, NULL, '', '4c9b62a117c099ec', NULL);
INSERT INTO public.subscribers VALUES ('ff88d746-0a55-4506-90d2-a72625ecc267', 'application', 'approved', 'Test Owner', 'twice@example.org', '1200 SE Ex', 'RESTAURANT: First Cart', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "First Cart"}', 'gdyxjrpngakJugo2IJvtT0SsQXCJ1AjG6Xdodtpby8w', NULL, '2026-12-31 21:00:13.462+00', '2026-12-31 21:00:13.419121+00', NULL, NULL, NULL, NULL, '04434a8c-9ca9-41ea-b15f-d6f3d0e03c53', 0, NULL, '', 'a4e74b7763061f61', NULL);
INSERT INTO public.subscribers VALUES ('919c5a24-b005-4729-9755-9913dfe80d00', 'application', 'waiting', 'Test Owner', 'twice@example.org', '1200 SE Ex', 'RESTAURANT: Second Cart', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Second Cart"}', 'XEwG1Hjx2fGL9J8ABIQePQXjLsJMjENweOPVRZrj1lk', NULL, NULL, '2026-12-31 21:00:13.54858+00', NULL, NULL, NULL, NULL, '04434a8c-9ca9-41ea-b15f-d6f3d0e03c53', 0, NULL, '', '6bff7b71757366e3', NULL);
INSERT INTO public.subscribers VALUES ('84dc1bd9-0121-4312-8d92-886e97ed198a', 'application', 'declined', 'Test Owner', 'declined@example.org', '1200 SE Ex', 'RESTAURANT: Far Away Diner', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Far Away Diner"}', 'Z1iiQkLTzkxyj3L6tuM7D33hNAJhDSZcydp8hgd-GI4', NULL, '2026-12-31 21:00:13.653+00', '2026-12-31 21:00:13.595556+00', NULL, NULL, NULL, NULL, '58566dbc-bbe0-4f5c-ab74-436398ff16ab', 0, NULL, '', '7136feeee4d15db6', NULL);
INSERT INTO public.subscribers VALUES ('dca1a128-52b5-40d7-9198-1f0379fcc21e', 'application', 'held', 'Test Owner', 'held@example.org', '1200 SE Ex', 'RESTAURANT: Held Kitchen', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Held Kitchen"}', 'HZ4YVUUpQ5wCPKpst9zKFCcmkLine-8F2QGhEJTeaQ0', NULL, NULL, '2026-12-31 21:00:13.687713+00', NULL, NULL, NULL, NULL, 'b47fd982-091c-4170-91ba-82f13b530661', 0, NULL, '', 'e0ae944d7d8d6188', NULL);
INSERT INTO public.subscribers VALUES ('51b30513-5934-4706-963a-2d46b4318847', 'application', 'waiting', 'Test Owner', 'withheld@example.org', '1200 SE Ex', 'RESTAURANT: Eager Cart 1', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Eager Cart 1"}', 'cLXdPf596LcePDw05zTTqwAJ_Ys6s_PiH5bFrg5yY60', NULL, NULL, '2026-12-31 21:00:13.742792+00', NULL, NULL, NULL, NULL, '777dded3-dbb2-4418-a736-3339958b57c3', 0, NULL, '', '33d195eeea321e30', NULL);
INSERT INTO public.subscribers VALUES ('54c6e05c-a004-452d-9cd6-be35adc63186', 'application', 'waiting', 'Test Owner', 'withheld@example.org', '1200 SE Ex', 'RESTAURANT: Eager Cart 2', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Eager Cart 2"}', 'efiLsCK8pJkXwBD3GJUj3rX7jy1g_NkZj-HxSYBev1k', NULL, NULL, '2026-12-31 21:00:13.8714+00', NULL, NULL, NULL, NULL, '777dded3-dbb2-4418-a736-3339958b57c3', 0, NULL, '', '67dd284fbdae8e9f', NULL);
INSERT INTO public.subscribers VALUES ('5b5f95d1-3e64-4cb0-bd31-5444a76f9f06', 'application', 'waiting', 'Test Owner', 'withheld@example.org', '1200 SE Ex', 'RESTAURANT: Eager Cart 3', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Eager Cart 3"}', 'y8qrKoxIc4wELmbcy1DbYB__E60ZA0v12wev29uZupg', NULL, NULL, '2026-12-31 21:00:13.994497+00', NULL, NULL, NULL, NULL, '777dded3-dbb2-4418-a736-3339958b57c3', 0, NULL, '', '19593fd00944293a', NULL);
INSERT INTO public.subscribers VALUES ('6390d60a-5eef-4931-8770-e783af9f23eb', 'application', 'waiting', 'Test Owner', 'withheld@example.org', '1200 SE Ex', 'RESTAURANT: Eager Cart 4', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Eager Cart 4"}', 'hcWwO-ZFltgV4FD4-kE9tHpW-h0i9FUtnwS9LJRY_RA', NULL, NULL, '2026-12-31 21:00:14.050365+00', NULL, NULL, NULL, NULL, '777dded3-dbb2-4418-a736-3339958b57c3', 0, NULL, '', '25948b5127ac0a7b', NULL);
INSERT INTO public.subscribers VALUES ('a2c4503e-d734-4bb3-95de-21ea7dced70f', 'application', 'waiting', 'Test Owner', 'failed@example.org', '1200 SE Ex', 'RESTAURANT: Bounced Bakery', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Bounced Bakery"}', 'adgjNjUL2Uy37fIufuc-nAr4gymyMYfk91dETrap1vs', NULL, NULL, '2026-12-31 21:00:14.071814+00', NULL, NULL, NULL, NULL, '2287bec9-d493-4579-b620-1b0efc007048', 0, NULL, '', '15c6479bab46d730', NULL);
INSERT INTO public.subscribers VALUES ('126d5103-e6c8-45ee-b78b-d3b1309fd113', 'waitlist', 'confirmed', 'Zoë O’reader.late', 'reader.late@example.org', '97214', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:14.856921+00', 5, '2026-12-31 21:00:14.856921+00', '2026-12-31 21:00:14.993082+00', NULL, '6b3d0294-8625-43c9-a4d1-144c7080ec0a', 0, NULL, '', 'a22e890e1bb32aed', NULL);
INSERT INTO public.subscribers VALUES ('e6fbd48d-4a20-448a-a0d4-8b6d3c38dc9c', 'waitlist', 'confirmed', 'Zoë O’everything', 'everything@example.org', '97214', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:14.569145+00', 3, '2026-12-31 21:00:14.569145+00', '2026-12-31 21:00:14.62978+00', NULL, '056f5188-472d-4d93-8b44-81ec4173f7ad', 0, NULL, '', '6121f0cdf6b1df83', NULL);
INSERT INTO public.subscribers VALUES ('ef8144e7-6e9c-4d09-a554-6f1075f1c318', 'waitlist', 'admitted', 'Ana cash', 'cash@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855577+00', 8, NULL, '2026-12-31 21:00:19.855577+00', NULL, 'a945d062-adba-464b-8be1-ba63c0f7f129', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', 'f13e5accc32af6ad', NULL);
INSERT INTO public.subscribers VALUES ('6095cc10-3675-422e-8a45-080cb2c0ec13', 'waitlist', 'confirmed', 'Zoë O’reader', 'reader@example.org', '97214', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:14.703774+00', 4, '2026-12-31 21:00:14.703774+00', '2026-12-31 21:00:14.777616+00', NULL, '4b6689fc-9f03-464a-ae03-55b99e4e5729', 0, NULL, '', 'dcb6b36f4fa4ba38', NULL);
INSERT INTO public.subscribers VALUES ('174cd9c2-76fd-424a-a1da-eed12d11b2cb', 'waitlist', 'confirmed', 'Zoë O’moving', 'moving@example.org', '97214', 'quarterly', false, NULL, NULL, NULL, NULL, '2026-12-31 21:00:15.252074+00', 7, '2026-12-31 21:00:15.252074+00', '2026-12-31 21:00:15.33167+00', NULL, '079ecd98-695b-44c3-908a-1301ef53611b', 0, NULL, '', 'e8df4d6025c8f3ae', NULL);
INSERT INTO public.subscribers VALUES ('14e6cf44-9ea3-41a3-8a42-3d59542953d1', 'waitlist', 'unconfirmed', 'Not Yet', 'unconfirmed@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:15.408601+00', NULL, '2026-12-31 21:00:15.408601+00', NULL, NULL, 'e96357a9-bb27-4b35-aee5-71a276a66288', 0, NULL, '', '81d342f523bf1946', NULL);
INSERT INTO public.subscribers VALUES ('235d38fb-defb-4077-9e47-7de5e767530a', 'waitlist', 'confirmed', 'Zoë O’unsubscribed', 'unsubscribed@example.org', '97214', 'quarterly', false, NULL, NULL, NULL, NULL, '2026-12-31 21:00:15.064232+00', 6, '2026-12-31 21:00:15.064232+00', '2026-12-31 21:00:15.141706+00', NULL, '7e364994-d373-4c85-9e3a-583d1a79f9a3', 0, NULL, '', '4cf00e4aecbdb54a', NULL);
INSERT INTO public.subscribers VALUES ('b57193c8-2de3-4168-a010-a2fd32c3ec94', 'waitlist', 'invited', 'Zoë O’invited', 'invited@example.org', '97214', 'monthly', false, NULL, NULL, NULL, NULL, '2026-12-31 21:00:14.126676+00', 1, '2026-12-31 21:00:14.126676+00', '2026-12-31 21:00:14.320288+00', '2031-03-02 20:00:18.585+00', '9e229ec2-c4fd-4c44-a935-722037bea7bd', 0, NULL, '', 'f6d449fed2b9f6cc', NULL);
INSERT INTO public.subscribers VALUES ('c6c848fb-2b80-4306-b5e8-921228e9bd38', 'waitlist', 'invited', 'Zoë O’invited.late', 'invited.late@example.org', '97214', 'quarterly', false, NULL, NULL, NULL, NULL, '2026-12-31 21:00:14.447775+00', 2, '2026-12-31 21:00:14.447775+00', '2026-12-31 21:00:14.515569+00', '2031-03-02 20:00:18.585+00', '38bec3a9-c364-469d-9cab-d7624fcb8c34', 0, NULL, '', '64d859df22f9f006', NULL);
INSERT INTO public.subscribers VALUES ('e8fc4d18-e70d-4931-8c67-c2e3adfb6712', 'waitlist', 'admitted', 'Ana last', 'last@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855578+00', 9, NULL, '2026-12-31 21:00:19.855577+00', NULL, 'c94577d5-a633-4488-ba5b-23e8cc090d07', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', 'e5c7a4f479185cab', NULL);
INSERT INTO public.subscribers VALUES ('16505e30-e806-404d-92b2-736dfd6c0787', 'waitlist', 'admitted', 'Ana paused', 'paused@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855579+00', 10, NULL, '2026-12-31 21:00:19.855577+00', NULL, '429833fc-7da9-470c-9d6e-c9d9d8d27585', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', 'e39e8ea87bb87d17', NULL);
INSERT INTO public.subscribers VALUES ('219d1098-0df8-41f6-b864-c476068c4bb8', 'waitlist', 'admitted', 'Ana quarterly', 'quarterly@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.85558+00', 11, NULL, '2026-12-31 21:00:19.855577+00', '2031-03-02 20:00:23.199+00', '4785650c-f23b-4f5f-b71f-674d94d554d5', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', '8102cbeb18058129', NULL);
INSERT INTO public.subscribers VALUES ('f95fdcb0-c084-4d9c-9d15-169a623fea2a', 'waitlist', 'admitted', 'Ana monthly', 'monthly@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855581+00', 12, NULL, '2026-12-31 21:00:19.855577+00', '2031-03-02 20:00:24.224+00', 'aaa52ad8-7e1b-49dd-99a4-64788fcac90c', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', 'dd4bb6b6fd3a0448', NULL);
INSERT INTO public.subscribers VALUES ('8b484ce2-49e0-4e52-b261-731920e81417', 'waitlist', 'admitted', 'Ana resting', 'resting@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855582+00', 13, NULL, '2026-12-31 21:00:19.855577+00', '2031-03-02 20:00:24.597+00', '6085031f-cedc-4d9d-ac4d-900d4be37858', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', '1ed5745e58b4e75e', NULL);
INSERT INTO public.subscribers VALUES ('4e913345-d71e-4b6b-b0db-98e0f53b11c2', 'waitlist', 'admitted', 'Ana leaving', 'leaving@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855583+00', 14, NULL, '2026-12-31 21:00:19.855577+00', '2031-03-02 20:00:25.121+00', '2040ce44-6bfd-4a83-af6e-a7408e779678', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', '93573ac8fc5ca4d9', NULL);
INSERT INTO public.subscribers VALUES ('46b2a164-3248-44d9-8705-8187b430a94a', 'waitlist', 'admitted', 'Ana refunded', 'refunded@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855584+00', 15, NULL, '2026-12-31 21:00:19.855577+00', '2031-03-02 20:00:26.094+00', '959766a3-5c6d-484f-b15f-5ed3f933c24a', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', 'f6f932b69aa68ae1', NULL);
INSERT INTO public.subscribers VALUES ('ada32b8f-52ef-4d8c-a34b-4d5c94db5f15', 'waitlist', 'invited', 'Ana asked', 'asked@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855588+00', 19, NULL, '2026-12-31 21:00:19.855577+00', '2031-03-02 20:00:27.154+00', '5dd6610b-45eb-4259-80a0-2f7b640d4c0a', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', 'd5a4800fc9829439', NULL);
INSERT INTO public.subscribers VALUES ('70f60fb6-b0b2-4fd4-a9f7-d3b9cb2fc122', 'waitlist', 'admitted', 'Ana joiner', 'joiner@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855586+00', 17, NULL, '2026-12-31 21:00:19.855577+00', NULL, 'abb7059f-8bc7-4d91-8bd4-43a64d914c14', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', '43e6c6637afe274d', NULL);
INSERT INTO public.subscribers VALUES ('4fded294-1c25-4e35-b5aa-e92799d97598', 'waitlist', 'admitted', 'Ana welcomed', 'welcomed@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855587+00', 18, NULL, '2026-12-31 21:00:19.855577+00', NULL, '04218c27-dcb1-4653-b5b7-10b0b840adc6', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', 'ffa8ae15e7c4f611', NULL);
INSERT INTO public.subscribers VALUES ('f3c8e624-2625-42a2-8108-60f23a82c072', 'waitlist', 'invited', 'Ana asked.late', 'asked.late@example.org', '', 'quarterly', true, NULL, NULL, NULL, NULL, '2026-12-31 21:00:19.855589+00', 20, NULL, '2026-12-31 21:00:19.855577+00', '2031-03-20 20:00:00.816+00', '1b013d8b-50bf-42ae-9d5d-030e50add9c8', 0, 'f2a48365-a427-4bde-8ec0-8f4f851c4afd', 'import', '2750b3337209e688', NULL);
INSERT INTO public.subscribers VALUES ('ba1a86ed-06b6-4191-b78a-18c88c98be5e', 'application', 'waiting', 'Test Owner', 'cancelled@example.org', '1200 SE Ex', 'RESTAURANT: Quiet Cafe', false, '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Quiet Cafe"}', '7SlCEH9IadmPg1zKmTatthgBGNPvh1AE4rdzGprvswY', NULL, NULL, '2026-12-31 21:00:28.050715+00', NULL, NULL, NULL, NULL, 'ae7d5381-49cb-4bd0-bb56-ae3bcaa90f3a', 0, NULL, '', '71c1f4d2fa3f5c56', NULL);
INSERT INTO public.subscribers VALUES ('bc2f2eb5-8758-49f7-805b-65b53171b03b', 'waitlist', 'unconfirmed', 'Just Now', 'unconfirmed.late@example.org', '', 'quarterly', false, NULL, NULL, NULL, NULL, '2026-12-31 21:00:28.087819+00', NULL, '2026-12-31 21:00:28.087819+00', NULL, NULL, '6a0d69c8-c6d5-4259-9f79-9286f14622c1', 0, NULL, '', 'fbb658ab58b4ae41', NULL);
INSERT INTO public.work_requests VALUES ('86beb783-ec4d-472b-a65a-933f5dd07bff', 'stripe', '2026-12-31 21:00:27.504659+00');
SELECT pg_catalog.setval('public.consents_id_seq', 21, true);
SELECT pg_catalog.setval('public.ledger_id_seq', 29, true);
SELECT pg_catalog.setval('public.migrations_id_seq', 28, true);
SELECT pg_catalog.setval('public.waitlist_place', 20, true);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.card_codes
    ADD CONSTRAINT card_codes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.code_batches
    ADD CONSTRAINT code_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.consents
    ADD CONSTRAINT consents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.data_key
    ADD CONSTRAINT data_key_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.desk_rules
    ADD CONSTRAINT desk_rules_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.do_not_mail
    ADD CONSTRAINT do_not_mail_pkey PRIMARY KEY (digest, reason);
ALTER TABLE ONLY public.import_faults
    ADD CONSTRAINT import_faults_pkey PRIMARY KEY (import_id, line);
ALTER TABLE ONLY public.import_rows
    ADD CONSTRAINT import_rows_pkey PRIMARY KEY (import_id, key);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.job_leases
    ADD CONSTRAINT job_leases_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.letters
    ADD CONSTRAINT letters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mail_channels
    ADD CONSTRAINT mail_channels_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.mail_outcomes
    ADD CONSTRAINT mail_outcomes_pkey PRIMARY KEY (outcome);
ALTER TABLE ONLY public.mail_workers
    ADD CONSTRAINT mail_workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mailings
    ADD CONSTRAINT mailings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.merged_entries
    ADD CONSTRAINT merged_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.merged_people
    ADD CONSTRAINT merged_people_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.operator_actions
    ADD CONSTRAINT operator_actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.packages
    ADD CONSTRAINT packages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.partner_photos
    ADD CONSTRAINT partner_photos_pkey PRIMARY KEY (partner_id, file);
ALTER TABLE ONLY public.partners
    ADD CONSTRAINT partners_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payment_reviews
    ADD CONSTRAINT payment_reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.schedule_runs
    ADD CONSTRAINT schedule_runs_pkey PRIMARY KEY (name, due_at);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (sid);
ALTER TABLE ONLY public.shipment_partners
    ADD CONSTRAINT shipment_partners_pkey PRIMARY KEY (month, partner_id);
ALTER TABLE ONLY public.shipments
    ADD CONSTRAINT shipments_pkey PRIMARY KEY (month);
ALTER TABLE ONLY public.sign_ups
    ADD CONSTRAINT sign_ups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.skipped_members
    ADD CONSTRAINT skipped_members_pkey PRIMARY KEY (person_id);
ALTER TABLE ONLY public.sns_confirmations
    ADD CONSTRAINT sns_confirmations_pkey PRIMARY KEY (topic);
ALTER TABLE ONLY public.stripe_connections
    ADD CONSTRAINT stripe_connections_pkey PRIMARY KEY (livemode);
ALTER TABLE ONLY public.stripe_customers
    ADD CONSTRAINT stripe_customers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.stripe_subscriptions
    ADD CONSTRAINT stripe_subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.stripe_tasks
    ADD CONSTRAINT stripe_tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.subscribers
    ADD CONSTRAINT subscribers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.work_requests
    ADD CONSTRAINT work_requests_pkey PRIMARY KEY (id);
CREATE INDEX accounts_created ON public.accounts USING btree (created_at);
CREATE UNIQUE INDEX accounts_email ON public.accounts USING btree (email);
CREATE INDEX accounts_operators ON public.accounts USING btree (role) WHERE (role = 'operator'::text);
CREATE UNIQUE INDEX accounts_person ON public.accounts USING btree (person_id);
CREATE INDEX accounts_search ON public.accounts USING gin (public.searchable(email) public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
CREATE INDEX card_codes_digest ON public.card_codes USING btree (digest);
CREATE UNIQUE INDEX card_codes_number ON public.card_codes USING btree (partner_id, number);
CREATE INDEX card_codes_of_batch ON public.card_codes USING btree (batch_id, number);
CREATE UNIQUE INDEX card_codes_once ON public.card_codes USING btree (digest) WHERE (withdrawn_at IS NULL);
CREATE INDEX card_codes_unsent ON public.card_codes USING btree (partner_id, expires_on, number) WHERE ((sent_at IS NULL) AND (withdrawn_at IS NULL));
CREATE INDEX cards_of_package ON public.cards USING btree (package_id);
CREATE UNIQUE INDEX cards_replaced_once ON public.cards USING btree (replaces_id) WHERE (replaces_id IS NOT NULL);
CREATE INDEX code_batches_of_partner ON public.code_batches USING btree (partner_id);
CREATE INDEX consents_subscriber ON public.consents USING btree (subscriber_id);
CREATE INDEX do_not_mail_email ON public.do_not_mail USING btree (email);
CREATE INDEX import_rows_order ON public.import_rows USING btree (import_id, turn, line);
CREATE INDEX ledger_balance ON public.ledger USING btree (membership_id, months);
CREATE UNIQUE INDEX ledger_reverses ON public.ledger USING btree (reverses);
CREATE UNIQUE INDEX ledger_source ON public.ledger USING btree (source);
CREATE UNIQUE INDEX memberships_of_person ON public.memberships USING btree (person_id);
CREATE INDEX memberships_since ON public.memberships USING btree (since, person_id);
CREATE INDEX merged_entries_entry ON public.merged_entries USING btree (entry_id);
CREATE INDEX merged_people_person ON public.merged_people USING btree (person_id);
CREATE INDEX operator_actions_at ON public.operator_actions USING btree (at);
CREATE INDEX operator_actions_operator ON public.operator_actions USING btree (operator_id);
CREATE INDEX operator_actions_person ON public.operator_actions USING btree (person_id);
CREATE UNIQUE INDEX operator_actions_post ON public.operator_actions USING btree (post_key) WHERE (post_key IS NOT NULL);
CREATE INDEX outbox_about ON public.outbox USING btree (about_id);
CREATE INDEX outbox_created ON public.outbox USING btree (created_at);
CREATE INDEX outbox_due ON public.outbox USING btree (priority, created_at, due_at) WHERE (state = 'waiting'::text);
CREATE INDEX outbox_feedback ON public.outbox USING btree (feedback, created_at) WHERE (feedback IS NOT NULL);
CREATE INDEX outbox_kind ON public.outbox USING btree (kind, created_at);
CREATE UNIQUE INDEX outbox_mailing ON public.outbox USING btree (mailing_id, about_id) WHERE (mailing_id IS NOT NULL);
CREATE INDEX outbox_mailing_unsettled ON public.outbox USING btree (mailing_id, state) WHERE ((mailing_id IS NOT NULL) AND ((state <> 'sent'::text) OR (feedback IS NOT NULL)));
CREATE INDEX outbox_not_sent ON public.outbox USING btree (state, created_at) WHERE (state <> 'sent'::text);
CREATE INDEX outbox_person ON public.outbox USING btree (person_id);
CREATE INDEX outbox_recipient ON public.outbox USING btree (recipient, kind, created_at);
CREATE INDEX outbox_refusal ON public.outbox USING btree (refusal, refused_at) WHERE (refusal IS NOT NULL);
CREATE INDEX outbox_search ON public.outbox USING gin (public.searchable(recipient) public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
CREATE INDEX outbox_sent ON public.outbox USING btree (priority, finished_at) WHERE (state = 'sent'::text);
CREATE INDEX packages_of_month ON public.packages USING btree (month);
CREATE UNIQUE INDEX packages_one_a_month ON public.packages USING btree (person_id, month);
CREATE INDEX packages_undelivered ON public.packages USING btree (month) WHERE (mail_problem IS NOT NULL);
CREATE UNIQUE INDEX partners_name_and_address ON public.partners USING btree (lower(name), lower(address));
CREATE UNIQUE INDEX partners_of_application ON public.partners USING btree (application_id);
CREATE INDEX partners_of_person ON public.partners USING btree (person_id);
CREATE UNIQUE INDEX payment_reviews_source ON public.payment_reviews USING btree (source);
CREATE INDEX people_created ON public.people USING btree (created_at);
CREATE UNIQUE INDEX people_email ON public.people USING btree (email);
CREATE INDEX people_search ON public.people USING gin (public.searchable(((((name || ' '::text) || email) || ' '::text) || keywords)) public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
CREATE INDEX sessions_account ON public.sessions USING btree (((sess ->> 'accountId'::text)));
CREATE UNIQUE INDEX sign_ups_email ON public.sign_ups USING btree (email);
CREATE UNIQUE INDEX sign_ups_person ON public.sign_ups USING btree (person_id);
CREATE INDEX stripe_customers_of_membership ON public.stripe_customers USING btree (membership_id);
CREATE INDEX stripe_subscriptions_of_customer ON public.stripe_subscriptions USING btree (customer_id);
CREATE INDEX stripe_tasks_waiting ON public.stripe_tasks USING btree (due_at) WHERE (done_at IS NULL);
CREATE INDEX subscribers_applications ON public.subscribers USING btree (status, created_at) WHERE (kind = 'application'::text);
CREATE INDEX subscribers_applied ON public.subscribers USING btree (created_at) WHERE (kind = 'application'::text);
CREATE INDEX subscribers_import ON public.subscribers USING btree (import_id) WHERE (import_id IS NOT NULL);
CREATE INDEX subscribers_joined ON public.subscribers USING btree (created_at) WHERE ((kind = 'waitlist'::text) AND (status <> 'unconfirmed'::text));
CREATE INDEX subscribers_kind ON public.subscribers USING btree (kind);
CREATE INDEX subscribers_line ON public.subscribers USING btree (place, created_at) WHERE (kind = 'waitlist'::text);
CREATE INDEX subscribers_line_by_status ON public.subscribers USING btree (status, place, created_at) WHERE (kind = 'waitlist'::text);
CREATE UNIQUE INDEX subscribers_open_application ON public.subscribers USING btree (fingerprint) WHERE ((kind = 'application'::text) AND (decided_at IS NULL));
CREATE INDEX subscribers_person ON public.subscribers USING btree (person_id);
CREATE INDEX subscribers_plans ON public.subscribers USING btree (status, preferred_plan) WHERE (kind = 'waitlist'::text);
CREATE UNIQUE INDEX subscribers_referral_code ON public.subscribers USING btree (referral_code) WHERE (kind = 'waitlist'::text);
CREATE INDEX subscribers_referrer ON public.subscribers USING btree (referrer_id) WHERE (referrer_id IS NOT NULL);
CREATE INDEX subscribers_search ON public.subscribers USING gin (public.searchable(((((name || ' '::text) || email) || ' '::text) || COALESCE((((metadata ->> 'restaurant_name'::text) || ' '::text) || (metadata ->> 'full_address'::text)), zip))) public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
CREATE INDEX subscribers_sources ON public.subscribers USING btree (source, status) WHERE (kind = 'waitlist'::text);
CREATE UNIQUE INDEX subscribers_waitlist_email ON public.subscribers USING btree (email) WHERE (kind = 'waitlist'::text);
CREATE TRIGGER consents_append_only BEFORE UPDATE OF topic, given, wording, source, at ON public.consents FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();
CREATE TRIGGER ledger_append_only BEFORE DELETE OR UPDATE ON public.ledger FOR EACH ROW EXECUTE FUNCTION public.keep_ledger();
CREATE TRIGGER subscribers_members_leave_line BEFORE INSERT OR UPDATE OF status, person_id ON public.subscribers FOR EACH ROW WHEN (((new.kind = 'waitlist'::text) AND (new.status = ANY (ARRAY['confirmed'::text, 'invited'::text])))) EXECUTE FUNCTION public.keep_members_out_of_line();
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_person_fk FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.card_codes
    ADD CONSTRAINT card_codes_batch FOREIGN KEY (batch_id) REFERENCES public.code_batches(id);
ALTER TABLE ONLY public.card_codes
    ADD CONSTRAINT card_codes_partner FOREIGN KEY (partner_id) REFERENCES public.partners(id);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_code FOREIGN KEY (id) REFERENCES public.card_codes(id);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_package FOREIGN KEY (package_id) REFERENCES public.packages(id);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_replaced_card FOREIGN KEY (replaces_id) REFERENCES public.cards(id);
ALTER TABLE ONLY public.code_batches
    ADD CONSTRAINT code_batches_partner FOREIGN KEY (partner_id) REFERENCES public.partners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.consents
    ADD CONSTRAINT consents_subscriber_fk FOREIGN KEY (subscriber_id) REFERENCES public.subscribers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.do_not_mail
    ADD CONSTRAINT do_not_mail_email_fk FOREIGN KEY (email) REFERENCES public.people(email) ON UPDATE SET NULL ON DELETE SET NULL;
ALTER TABLE ONLY public.import_faults
    ADD CONSTRAINT import_faults_import_fk FOREIGN KEY (import_id) REFERENCES public.imports(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.import_rows
    ADD CONSTRAINT import_rows_import_fk FOREIGN KEY (import_id) REFERENCES public.imports(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_membership FOREIGN KEY (membership_id) REFERENCES public.memberships(id);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_person FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.merged_entries
    ADD CONSTRAINT merged_entries_entry_fk FOREIGN KEY (entry_id) REFERENCES public.subscribers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.merged_people
    ADD CONSTRAINT merged_people_person_fk FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.operator_actions
    ADD CONSTRAINT operator_actions_operator_fk FOREIGN KEY (operator_id) REFERENCES public.people(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.operator_actions
    ADD CONSTRAINT operator_actions_person_fk FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_person_fk FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.packages
    ADD CONSTRAINT packages_person FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.packages
    ADD CONSTRAINT packages_shipment FOREIGN KEY (month) REFERENCES public.shipments(month);
ALTER TABLE ONLY public.partner_photos
    ADD CONSTRAINT partner_photos_partner FOREIGN KEY (partner_id) REFERENCES public.partners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.partners
    ADD CONSTRAINT partners_application FOREIGN KEY (application_id) REFERENCES public.subscribers(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.partners
    ADD CONSTRAINT partners_person FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.shipment_partners
    ADD CONSTRAINT shipment_partners_partner FOREIGN KEY (partner_id) REFERENCES public.partners(id);
ALTER TABLE ONLY public.shipment_partners
    ADD CONSTRAINT shipment_partners_shipment FOREIGN KEY (month) REFERENCES public.shipments(month);
ALTER TABLE ONLY public.sign_ups
    ADD CONSTRAINT sign_ups_person_fk FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.skipped_members
    ADD CONSTRAINT skipped_members_person FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.skipped_members
    ADD CONSTRAINT skipped_members_shipment FOREIGN KEY (month) REFERENCES public.shipments(month);
ALTER TABLE ONLY public.stripe_customers
    ADD CONSTRAINT stripe_customers_membership FOREIGN KEY (membership_id) REFERENCES public.memberships(id);
ALTER TABLE ONLY public.stripe_subscriptions
    ADD CONSTRAINT stripe_subscriptions_customer FOREIGN KEY (customer_id) REFERENCES public.stripe_customers(id);
ALTER TABLE ONLY public.subscribers
    ADD CONSTRAINT subscribers_import_fk FOREIGN KEY (import_id) REFERENCES public.imports(id);
ALTER TABLE ONLY public.subscribers
    ADD CONSTRAINT subscribers_person_fk FOREIGN KEY (person_id) REFERENCES public.people(id);
ALTER TABLE ONLY public.subscribers
    ADD CONSTRAINT subscribers_referrer_fk FOREIGN KEY (referrer_id) REFERENCES public.subscribers(id) ON DELETE SET NULL;
