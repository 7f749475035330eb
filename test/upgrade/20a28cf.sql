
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
CREATE FUNCTION public.tally_subscribers() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
      BEGIN
        INSERT INTO subscriber_tallies
        SELECT kind, status, CASE WHEN kind = 'waitlist' THEN preferred_plan END,
          (created_at AT TIME ZONE 'America/Los_Angeles')::date, count(*) * TG_ARGV[0]::int
        FROM changed GROUP BY 1, 2, 3, 4;
        RETURN NULL;
      END $$;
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
    CONSTRAINT accounts_role CHECK ((role = ANY (ARRAY['member'::text, 'operator'::text])))
);
CREATE TABLE public.counters (
    key character varying(255) NOT NULL,
    points integer DEFAULT 0 NOT NULL,
    expire bigint
);
CREATE TABLE public.letters (
    id uuid NOT NULL,
    subject text NOT NULL,
    body text NOT NULL,
    audience text NOT NULL,
    places integer NOT NULL,
    state text DEFAULT 'draft'::text NOT NULL,
    recipients integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
    operator text NOT NULL,
    action text NOT NULL,
    subject_id uuid,
    at timestamp with time zone DEFAULT now() NOT NULL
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
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    mailing_id uuid,
    CONSTRAINT outbox_state CHECK ((state = ANY (ARRAY['waiting'::text, 'sent'::text, 'failed'::text, 'cancelled'::text, 'withheld'::text])))
);
CREATE TABLE public.sessions (
    sid text NOT NULL,
    sess jsonb NOT NULL,
    expire timestamp with time zone NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.sign_ups (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text NOT NULL,
    password_hash text NOT NULL,
    browser_key uuid NOT NULL,
    asked_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.subscriber_tallies (
    kind text NOT NULL,
    status text NOT NULL,
    plan text,
    day date,
    change integer NOT NULL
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
    consent_log jsonb DEFAULT '[]'::jsonb NOT NULL,
    metadata jsonb,
    fingerprint text,
    notes text,
    decided_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    place integer,
    link_sent_at timestamp with time zone,
    confirmed_at timestamp with time zone,
    invited_at timestamp with time zone
);
CREATE SEQUENCE public.waitlist_place
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER TABLE ONLY public.migrations ALTER COLUMN id SET DEFAULT nextval('public.migrations_id_seq'::regclass);
INSERT INTO public.accounts VALUES ('acc9164c-bc82-45b8-985b-ff48ad3a4b68', 'operator@example.org', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$MVl+3UOMQPlLekNIIhW3pQ$IC+jTdHQIBaqKWWryqgw4WScWer/dCW0NZkN+L36I4c', 1, 1, NULL, NULL, 0, '{}', '2026-12-25 21:46:18.385185+00');
INSERT INTO public.accounts VALUES ('f5ea595c-382a-46a8-b2a1-1050fed952c1', 'newcomer@example.org', 'operator', NULL, 0, 0, NULL, NULL, 0, '{}', '2026-12-25 21:46:18.529403+00');
INSERT INTO public.accounts VALUES ('acd7e894-bf5c-40c8-a598-89bb03179aa5', 'warden@example.org', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$BxMNkAznAd3/j0kVmjKjDg$RwXC75N/WgXnKENqUuBcvLflybvtauyPoK3qrzUk9Fo', 2, 1, NULL, '635N5ZOFF655KB7C5MHFURN5ZUY2Y7CR', 59941172, '{pbOHsiW6V9FiTxDvx3M5nUppe7FLUKyz_4Pq9RwpomY,2pIJtWww6xW1VkBxOvf3MhlNZxWaMEZ_a1gWoDtwX2c,qLZAl-1F6v-WvbQKDZWPBRcjtCqAJST3S0-Cfwgszw8,sKXypCpm6X4rG4R1VToLto154VoR9Gh2i9SUb18rkJc,1hRUwTbIThh0VLNNamDTutxJ2V-OxJWZKs1oAXBCoqI,YYExijJ2uNVPlVXCSOCySr0gEijT1CxkSDSsxW1zO4s,DValYmOS_84M5PFzahvIhIVydrcNoXn7E1uLD71JSdQ,ontZUTj8hQPpLYU0S_MeahCwE1_ja4-mAedG-NVFJdU,9aTthtVhXmXMHiNqvxKkXBHXYnpDuoLkRf9y1kLTAzc}', '2026-12-25 21:46:18.911342+00');
INSERT INTO public.accounts VALUES ('e7fe7850-2791-4d32-887a-1cb52e26093a', 'everything@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$hqyc1eU2gh5uvJ90OqZZJw$AcjdBlmAD8yrPoN7WqWvMrkNsDCNr2ZXQrzNbWecOLE', 0, 0, NULL, NULL, 0, '{}', '2026-12-25 21:46:20.384019+00');
INSERT INTO public.accounts VALUES ('eb7057b2-2eec-42f4-af98-ca984eebbb8e', 'combining@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$3BOYCSBhNwk61BTGdypnEw$0IUxdIfUpZWvxyua95W0I6ag4XR210AqBijVtZZM3cY', 0, 0, NULL, NULL, 0, '{}', '2026-12-25 21:46:20.484793+00');
INSERT INTO public.accounts VALUES ('66b155bd-1a7e-4ffb-b2e1-91e2918e9e1f', 'composed@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$sAe+aWuxj1KIavKfkaI0Kw$+MRWbaloDKLiNRsscBfn5RbnfveCLxV3CpU0TwiQiuc', 0, 0, NULL, NULL, 0, '{}', '2026-12-25 21:46:20.538129+00');
INSERT INTO public.accounts VALUES ('b4973c6a-d1a2-4ce3-924c-9ebffa974308', 'guarded@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$WrWzPueYAB6aaBN0thJbOA$Q3oTWtlECaG+aXzyboKmXPnm8ZxpVh7IytJI9pSzMDc', 1, 0, NULL, '52HIRCX6FMN5RANN5PR4QHH3YFG7274I', 59941172, '{ydxvPacKfFnMlF0RoBo96iMLMOYfKUSl27v5TZzjesc,-c9kBS79BACgADsSrKRWic-P3sbEtw6PfKsoFJ3EfwU,yWkWqKbQ_WQ048KE_fUh0QztkMAY3HIm9qx39LRnWEI,cErjEi75TPOOUiUQQBxCD_ljlbOTg3Ufl-DZwRn7KGg,knOkNl5GRJNJuhH4UnnppKLR8nuMzPpnp-p4U-qJ_Gs,0I2JIo4iGO43C5K9jXgISOML6cIT_6OskfQMhXr7KjE,dHT1bpq8GVlbxwk92garMWaSpA_1-336Q4HcgLm-4Jg,BnmbiK9u_MvkUyoCrF7m4Er0S-L6xlbu6BXNfG_W0is,D5-rZnEx5OGUV_gsp_eEE3dwi2HzG3oA9UYfHf5ppBc}', '2026-12-25 21:46:20.5892+00');
INSERT INTO public.accounts VALUES ('38226724-5104-4800-a765-642673fea805', 'moving@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$z35xDFcMDOp9+MYKuC8W8w$rPr+xpMgTbDmvAvL9IVM5dUMh8s/rOmljLb3vf/kEsM', 0, 1, 'moved@example.org', NULL, 0, '{}', '2026-12-25 21:46:20.83919+00');
INSERT INTO public.accounts VALUES ('685c0631-3f52-4726-93a5-0458d6b62fb9', 'forgetful@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$fXWChz401X3eQPhX3u20xA$sF0d3JCcrzyqLvtgUzzKuFA7SMlnpjUK6qaxg9QXCK8', 0, 0, NULL, NULL, 0, '{}', '2026-12-25 21:46:20.962342+00');
INSERT INTO public.accounts VALUES ('42c16a3d-565f-4725-862a-b1193f9b0315', 'forgetful.late@example.org', 'member', '$argon2id$v=19$m=19456,t=2,p=1$NnX1hs9AhH6+N3piOUpiNw$hlq0ecNMCS5pf5Mhc7v+8Z1V0jxfCh2LRNNn6unlfLo', 0, 0, NULL, NULL, 0, '{}', '2026-12-25 21:46:21.012973+00');
INSERT INTO public.counters VALUES ('posts-minute:PN_QsgoAf0oRXeWBg-WSqc0cGS4MRFavs62IPNFNK8Y', 1, 1798235238477);
INSERT INTO public.counters VALUES ('posts-hour:PN_QsgoAf0oRXeWBg-WSqc0cGS4MRFavs62IPNFNK8Y', 1, 1798238778477);
INSERT INTO public.counters VALUES ('guesses:Nvjzgasm41uUAD7mT26DaldL60-uFoXiELCeVxCYMwY', 0, 1798235478499);
INSERT INTO public.counters VALUES ('password-guesses:83Jl-jlLIKPkdZu8CLJTTxBLCnimMAqPcGlZJtl7HH8', 0, 1798235478500);
INSERT INTO public.counters VALUES ('own-password-guesses:fhfRO-fxjMt-g5RD9OvEdNRT0o3OU92TaOCShgEZ2Xc', 0, 1798235479037);
INSERT INTO public.counters VALUES ('guesses:o7grjAL6oR9JdGT0RKmBmcA3Ddoqtxy9yBSv_crk6Zk', 0, 1798235479036);
INSERT INTO public.counters VALUES ('posts-minute:lm7D0oIxR6BpOqwbMLALswLhB-mPsTABTnrotK9EMGo', 1, 1798235239072);
INSERT INTO public.counters VALUES ('posts-hour:lm7D0oIxR6BpOqwbMLALswLhB-mPsTABTnrotK9EMGo', 1, 1798238779073);
INSERT INTO public.counters VALUES ('guesses:OPThZU3Dko2HRp6qPFm_0g_GLyNJ0xsTSxwvOPWpMsM', 0, 1798235479079);
INSERT INTO public.counters VALUES ('password-guesses:FN8gBYeW5dtf5EQmZGW8cPx584cWAmxmoWghL2xBYyA', 0, 1798235479081);
INSERT INTO public.counters VALUES ('posts-minute:A72E_4FdZG6zF2htkQgPP-yR-mtqUniFZOQjZ0L7bLA', 1, 1798235239104);
INSERT INTO public.counters VALUES ('posts-hour:A72E_4FdZG6zF2htkQgPP-yR-mtqUniFZOQjZ0L7bLA', 1, 1798238779104);
INSERT INTO public.counters VALUES ('guesses:VOoYkOjI4e3GtD_AENLShgBIZ3nEWwkuT6saDgqFHM4', 0, 1798235479107);
INSERT INTO public.counters VALUES ('code-guesses:fhfRO-fxjMt-g5RD9OvEdNRT0o3OU92TaOCShgEZ2Xc', 0, 1798238779108);
INSERT INTO public.counters VALUES ('posts-hour:9QAl8Z41T74by34cq76pApalz7xy6Q1BwUz92KVYK9c', 1, 1798238779133);
INSERT INTO public.counters VALUES ('posts-minute:9QAl8Z41T74by34cq76pApalz7xy6Q1BwUz92KVYK9c', 1, 1798235239133);
INSERT INTO public.counters VALUES ('posts-minute:QsKpY8cHIt2M4czJRyL7tYNE3PgeVSAhRlpqYiLw6yI', 1, 1798235239175);
INSERT INTO public.counters VALUES ('posts-hour:QsKpY8cHIt2M4czJRyL7tYNE3PgeVSAhRlpqYiLw6yI', 1, 1798238779175);
INSERT INTO public.counters VALUES ('posts-minute:RFNvBV3wPHqLyKtIhBg-mjneSaN4pL1Chdg83wcL5uE', 6, 1798235240544);
INSERT INTO public.counters VALUES ('posts-minute:cB0GisLv66lWhSNVfwNdrdRB-Fg6ejRo2tD5aE5Ujlo', 1, 1798235239225);
INSERT INTO public.counters VALUES ('posts-hour:cB0GisLv66lWhSNVfwNdrdRB-Fg6ejRo2tD5aE5Ujlo', 1, 1798238779225);
INSERT INTO public.counters VALUES ('posts-minute:in7q-QY4ub2SY5Uxp1HitEvouEuJXSNt3PaCtBqtRL4', 1, 1798235239275);
INSERT INTO public.counters VALUES ('posts-hour:in7q-QY4ub2SY5Uxp1HitEvouEuJXSNt3PaCtBqtRL4', 1, 1798238779275);
INSERT INTO public.counters VALUES ('posts-hour:kuBaQASKox7w5NzA-bnIuukguQC6S3EUyi_9OdSZZak', 1, 1798238780492);
INSERT INTO public.counters VALUES ('posts-minute:CxSw9pFoP7sN4w9Y4BBeU4B7-RcrT91eVcbSkSQVWVA', 1, 1798235239318);
INSERT INTO public.counters VALUES ('posts-minute:p0opUvJArIeiKy0NqIqOTZJ0L8PfNXDYvryYExfCQkk', 1, 1798235240847);
INSERT INTO public.counters VALUES ('posts-hour:CxSw9pFoP7sN4w9Y4BBeU4B7-RcrT91eVcbSkSQVWVA', 1, 1798238779318);
INSERT INTO public.counters VALUES ('posts-minute:vI3Z8khCIto1vWhXWIshhLwuXbJpMhgdS-vKSkTqq6s', 1, 1798235239353);
INSERT INTO public.counters VALUES ('posts-hour:vI3Z8khCIto1vWhXWIshhLwuXbJpMhgdS-vKSkTqq6s', 1, 1798238779353);
INSERT INTO public.counters VALUES ('posts-hour:x3dCn8wvWLpQvSJ0aZrf1UQOlkOIGC-PhQBxd_ktHSQ', 1, 1798238779383);
INSERT INTO public.counters VALUES ('posts-minute:x3dCn8wvWLpQvSJ0aZrf1UQOlkOIGC-PhQBxd_ktHSQ', 1, 1798235239383);
INSERT INTO public.counters VALUES ('posts-minute:sQVEwnB9xmpIBDGZIX3gA4l9i1zTrRiBZp3dpGlOERE', 1, 1798235239414);
INSERT INTO public.counters VALUES ('posts-hour:sQVEwnB9xmpIBDGZIX3gA4l9i1zTrRiBZp3dpGlOERE', 1, 1798238779414);
INSERT INTO public.counters VALUES ('mail-cap:dPUMUoEXz2dgjWwTWs5rqA6-0cIiwq0uGRny5918Azc', 1, 4953998780875);
INSERT INTO public.counters VALUES ('posts-hour:BuTNwlwJSzsA497jg_IkHaQMnVxry3NcSuOUUadDPN4', 1, 1798238780631);
INSERT INTO public.counters VALUES ('posts-minute:i6juRwHK4iymf6SFEd4sVuBiGbfTtNbwQCRkMPy6GCY', 1, 1798235239466);
INSERT INTO public.counters VALUES ('posts-hour:i6juRwHK4iymf6SFEd4sVuBiGbfTtNbwQCRkMPy6GCY', 1, 1798238779466);
INSERT INTO public.counters VALUES ('posts-minute:4BhM5k0dZ9X5ffZp6NkDg4kczugHGO0DSbYFwzuOAnI', 1, 1798235239502);
INSERT INTO public.counters VALUES ('posts-hour:4BhM5k0dZ9X5ffZp6NkDg4kczugHGO0DSbYFwzuOAnI', 1, 1798238779502);
INSERT INTO public.counters VALUES ('posts-hour:e19p3IuuiDPkkHA74ttq_JB-_bwr29r-fr8hEZwNVEo', 1, 1798238779525);
INSERT INTO public.counters VALUES ('posts-minute:e19p3IuuiDPkkHA74ttq_JB-_bwr29r-fr8hEZwNVEo', 1, 1798235239525);
INSERT INTO public.counters VALUES ('mail-cap:skyRKDHzW0_mmrolfH6rxcXZTGPpRAu3BnxrHy_dBVU', 8, 4953998779172);
INSERT INTO public.counters VALUES ('posts-minute:VM_nidCIMM0MQLW3JV1EkXx412MJSXsK4GWZByGKiSY', 1, 1798235239645);
INSERT INTO public.counters VALUES ('posts-hour:VM_nidCIMM0MQLW3JV1EkXx412MJSXsK4GWZByGKiSY', 1, 1798238779645);
INSERT INTO public.counters VALUES ('posts-minute:zwewbMlmOgut8horSTPG_0IadNIeK3T_B68-cb-S1b4', 1, 1798235239743);
INSERT INTO public.counters VALUES ('posts-hour:zwewbMlmOgut8horSTPG_0IadNIeK3T_B68-cb-S1b4', 1, 1798238779743);
INSERT INTO public.counters VALUES ('posts-minute:kEU21MnVIoeTae4wPDg91ZEzFt0TzLzTYgPxZjJiwoI', 1, 1798235239864);
INSERT INTO public.counters VALUES ('posts-hour:kEU21MnVIoeTae4wPDg91ZEzFt0TzLzTYgPxZjJiwoI', 1, 1798238779864);
INSERT INTO public.counters VALUES ('own-password-guesses:saSNqLdfkyvh561s1HPYyPFFueF5T8J3uHNiHu0LSNI', 0, 1798235480633);
INSERT INTO public.counters VALUES ('posts-hour:IVldfq0QMHNmCrtLl-6NLO-g5Lj_sK57XaNCld-O2EU', 1, 1798238779960);
INSERT INTO public.counters VALUES ('posts-minute:IVldfq0QMHNmCrtLl-6NLO-g5Lj_sK57XaNCld-O2EU', 1, 1798235239960);
INSERT INTO public.counters VALUES ('guesses:nLtVrAZVoBWfx5pkCdGdEUSC_jZYIfMkSF3kbVY_xuE', 0, 1798235480633);
INSERT INTO public.counters VALUES ('posts-minute:dDPlgQ647HwoavM9N0vdAOE2x11Qg_45IyzHY6mQgK4', 1, 1798235240053);
INSERT INTO public.counters VALUES ('posts-hour:dDPlgQ647HwoavM9N0vdAOE2x11Qg_45IyzHY6mQgK4', 1, 1798238780053);
INSERT INTO public.counters VALUES ('posts-hour:Uhugg1FFr8ccwr3jZ-dQL7B7WAI0jQsoADrS8Js-Z8c', 1, 1798238780678);
INSERT INTO public.counters VALUES ('posts-minute:JBSnQHk_v92cqAxK0zBUKlrR2aNtGcZcBr1QR_ej8rA', 1, 1798235240159);
INSERT INTO public.counters VALUES ('posts-hour:JBSnQHk_v92cqAxK0zBUKlrR2aNtGcZcBr1QR_ej8rA', 1, 1798238780159);
INSERT INTO public.counters VALUES ('posts-minute:XYm1xA3NfIdX1Hwnghg1eoVA_ntcBNk3F0wI_xcyPaA', 1, 1798235240700);
INSERT INTO public.counters VALUES ('posts-minute:BOeXSm0-YUcH3HB_Q8sxfSa6RfveRBbScaevCs-gHa8', 1, 1798235240253);
INSERT INTO public.counters VALUES ('posts-hour:BOeXSm0-YUcH3HB_Q8sxfSa6RfveRBbScaevCs-gHa8', 1, 1798238780253);
INSERT INTO public.counters VALUES ('mail-cap:rbKUqezd7ar81jJw5yv7OnV5jdZ20MBZ1VZh4002aGU', 8, 4953998779581);
INSERT INTO public.counters VALUES ('posts-minute:tE1BENQx9DOZ7CX6QCcCoQMklQ3-kqYnR5zUrQVQbp4', 1, 1798235240314);
INSERT INTO public.counters VALUES ('posts-hour:tE1BENQx9DOZ7CX6QCcCoQMklQ3-kqYnR5zUrQVQbp4', 1, 1798238780314);
INSERT INTO public.counters VALUES ('posts-minute:o2lrrwsbbk1da-wpwBrkGCua3MKnHwd-_nxEFYffZgs', 1, 1798235240391);
INSERT INTO public.counters VALUES ('posts-hour:o2lrrwsbbk1da-wpwBrkGCua3MKnHwd-_nxEFYffZgs', 1, 1798238780391);
INSERT INTO public.counters VALUES ('posts-minute:Wm0yDb9HebK1GnOwM8956mRc6KWZrx3yBeaeaU72bDo', 1, 1798235240395);
INSERT INTO public.counters VALUES ('posts-hour:Wm0yDb9HebK1GnOwM8956mRc6KWZrx3yBeaeaU72bDo', 1, 1798238780395);
INSERT INTO public.counters VALUES ('posts-minute:Cg6VZq3C-tNIUOXzx6f0UemD_AcTvXWCcyfe8ORLGOk', 2, 1798235241019);
INSERT INTO public.counters VALUES ('posts-minute:CwzcSvuKLc5d6AuIc1c0A6cT9eQbdQ9TXSxm7NZueOY', 1, 1798235241471);
INSERT INTO public.counters VALUES ('mail-cap:2Cys4ggvkMpIccdT2IPSjmyOt99awd1WuHAC2jMIE60', 8, 4953998780357);
INSERT INTO public.counters VALUES ('posts-minute:YHimDH_m4JkLSPf2qFDxT2AlV8JkF3ZOfbCF__KS3RY', 1, 1798235241283);
INSERT INTO public.counters VALUES ('posts-minute:Q7uL-T_2plX9H-UftDboktvdbN1lt95gjUaIxY0gdpo', 1, 1798235241330);
INSERT INTO public.counters VALUES ('posts-hour:Ic_lEMW1WIqz6GmDMWEEV5UvNBLKC1UXwCyH-NAzdzI', 1, 1798238780403);
INSERT INTO public.counters VALUES ('posts-minute:Ic_lEMW1WIqz6GmDMWEEV5UvNBLKC1UXwCyH-NAzdzI', 1, 1798235240403);
INSERT INTO public.counters VALUES ('mail-cap:NZjOb5ZbJIH-JjFsBrMJUMRqx_jnIp8QSqePV5mXZo0', 2, 4953998780412);
INSERT INTO public.counters VALUES ('posts-minute:kuBaQASKox7w5NzA-bnIuukguQC6S3EUyi_9OdSZZak', 1, 1798235240492);
INSERT INTO public.counters VALUES ('posts-minute:BuTNwlwJSzsA497jg_IkHaQMnVxry3NcSuOUUadDPN4', 1, 1798235240631);
INSERT INTO public.counters VALUES ('posts-minute:Uhugg1FFr8ccwr3jZ-dQL7B7WAI0jQsoADrS8Js-Z8c', 1, 1798235240678);
INSERT INTO public.counters VALUES ('guesses:fVk4c-c2j20D_Pa3gfldWM1jUNFXqrlzgUtwMaq35jE', 0, 1798235480683);
INSERT INTO public.counters VALUES ('password-guesses:iiMP9QKBbSjF1cZejjkq2YFl8m-5FTfnmqW86E7C848', 0, 1798235480683);
INSERT INTO public.counters VALUES ('posts-hour:XYm1xA3NfIdX1Hwnghg1eoVA_ntcBNk3F0wI_xcyPaA', 1, 1798238780700);
INSERT INTO public.counters VALUES ('guesses:Mm8Wy04fYnan9anATXzeVjnl1pf2OvSnEAntfdkWfGE', 0, 1798235480702);
INSERT INTO public.counters VALUES ('code-guesses:saSNqLdfkyvh561s1HPYyPFFueF5T8J3uHNiHu0LSNI', 0, 1798238780703);
INSERT INTO public.counters VALUES ('posts-hour:p0opUvJArIeiKy0NqIqOTZJ0L8PfNXDYvryYExfCQkk', 1, 1798238780847);
INSERT INTO public.counters VALUES ('guesses:zO_K42wYfWP7PCwl1PbRReY9rNZ1Ti7HXC9QKomLqbU', 0, 1798235480849);
INSERT INTO public.counters VALUES ('own-password-guesses:hDapSqRbSAgapXoX2eg5PdrNstQMOA-mQBQq_yTfbA8', 0, 1798235480850);
INSERT INTO public.counters VALUES ('posts-hour:YHimDH_m4JkLSPf2qFDxT2AlV8JkF3ZOfbCF__KS3RY', 1, 1798238781283);
INSERT INTO public.counters VALUES ('posts-hour:Q7uL-T_2plX9H-UftDboktvdbN1lt95gjUaIxY0gdpo', 1, 1798238781330);
INSERT INTO public.counters VALUES ('posts-hour:RFNvBV3wPHqLyKtIhBg-mjneSaN4pL1Chdg83wcL5uE', 6, 1798238780544);
INSERT INTO public.counters VALUES ('posts-hour:Cg6VZq3C-tNIUOXzx6f0UemD_AcTvXWCcyfe8ORLGOk', 2, 1798238781019);
INSERT INTO public.counters VALUES ('posts-hour:CwzcSvuKLc5d6AuIc1c0A6cT9eQbdQ9TXSxm7NZueOY', 1, 1798238781471);
INSERT INTO public.counters VALUES ('guesses:G605ggGUXA5V_11uzZFbNpFnBQwX0YZ1dj1Br-neqr0', 0, 1798235481480);
INSERT INTO public.counters VALUES ('own-password-guesses:uAupKydOqHW5L4MqCGSdnci3C3LSKuJ_UdNFlfv4c3E', 0, 1798235481481);
INSERT INTO public.letters VALUES ('da28e187-14b4-4d82-a0f4-a3fd10e229cc', 'Still a draft', '**Still a draft**, from the club.', 'news', 2, 'draft', 0, '2026-12-25 21:46:21.127527+00');
INSERT INTO public.letters VALUES ('1892b0fd-c2cf-4606-87a4-35ab6c5e1dbb', 'Pie season', '**Pie season**, from the club.', 'news', 2, 'sent', 3, '2026-12-25 21:46:21.134195+00');
INSERT INTO public.letters VALUES ('987cf85d-45e0-4b71-8dd3-a91ee3cdb230', 'Your table is ready', '**Your table is ready**, from the club.', 'invitation', 2, 'sent', 2, '2026-12-25 21:46:21.139027+00');
INSERT INTO public.mail_outcomes VALUES ('sent', 56);
INSERT INTO public.mail_outcomes VALUES ('refused', 1);
INSERT INTO public.mail_outcomes VALUES ('deferred', 2);
INSERT INTO public.mailings VALUES ('1892b0fd-c2cf-4606-87a4-35ab6c5e1dbb', '{"html": "<p><strong>Pie season</strong>, from the club.</p>\n", "subject": "Pie season"}');
INSERT INTO public.mailings VALUES ('987cf85d-45e0-4b71-8dd3-a91ee3cdb230', '{"html": "<p><strong>Your table is ready</strong>, from the club.</p>\n", "subject": "Your table is ready"}');
INSERT INTO public.migrations VALUES (1, 1798160000000, 'Counters1798160000000');
INSERT INTO public.migrations VALUES (2, 1798160100000, 'Outbox1798160100000');
INSERT INTO public.migrations VALUES (3, 1798160200000, 'Subscribers1798160200000');
INSERT INTO public.migrations VALUES (4, 1798160300000, 'Waitlist1798160300000');
INSERT INTO public.migrations VALUES (5, 1798160400000, 'Accounts1798160400000');
INSERT INTO public.migrations VALUES (6, 1798160500000, 'Letters1798160500000');
INSERT INTO public.migrations VALUES (7, 1798160600000, 'Desk1798160600000');
INSERT INTO public.migrations VALUES (8, 1798160800000, 'LongLists1798160800000');
INSERT INTO public.operator_actions VALUES ('8acb9fc9-d87b-4792-864f-8f50889b016a', 'operator@example.org', 'Invited an operator', 'f5ea595c-382a-46a8-b2a1-1050fed952c1', '2026-12-25 21:46:18.546514+00');
INSERT INTO public.operator_actions VALUES ('ee7d1688-8402-4065-8bf1-dbf3c6544580', 'operator@example.org', 'Invited an operator', '8c901a00-2a26-492c-a32d-db3974ea89ab', '2026-12-25 21:46:18.787187+00');
INSERT INTO public.operator_actions VALUES ('8f73c65f-2394-44b4-88be-474ef554ff86', 'operator@example.org', 'Invited an operator', 'acd7e894-bf5c-40c8-a598-89bb03179aa5', '2026-12-25 21:46:18.922732+00');
INSERT INTO public.operator_actions VALUES ('0fd6162e-11e4-44f4-997f-d5af8f775065', 'operator@example.org', 'Saved notes on an application', 'c2607603-01e8-472e-b415-e9ebc66a19a1', '2026-12-25 21:46:19.16865+00');
INSERT INTO public.operator_actions VALUES ('c5482a51-4f23-4fac-857e-369b72a856a0', 'operator@example.org', 'Approved an application', '611e2549-d01a-461d-bdc5-075d949950bc', '2026-12-25 21:46:19.212472+00');
INSERT INTO public.operator_actions VALUES ('1467e76a-c8d4-432b-8726-51d3cf7ea8a4', 'operator@example.org', 'Recorded that an applicant withdrew consent', '611e2549-d01a-461d-bdc5-075d949950bc', '2026-12-25 21:46:19.221973+00');
INSERT INTO public.operator_actions VALUES ('89112eba-fce5-4973-bffc-e0b257b58dbd', 'departed@example.org', 'Declined an application', '9045e685-7aed-46b8-8c5a-bf1393a42829', '2026-12-25 21:46:19.31517+00');
INSERT INTO public.operator_actions VALUES ('cc3a0536-570f-4ea3-b20f-2e410b32c70e', 'operator@example.org', 'Saved a draft letter', 'da28e187-14b4-4d82-a0f4-a3fd10e229cc', '2026-12-25 21:46:21.128958+00');
INSERT INTO public.operator_actions VALUES ('012cb73e-b5f7-4e01-8c1a-c4beff0d83aa', 'operator@example.org', 'Saved a draft letter', '1892b0fd-c2cf-4606-87a4-35ab6c5e1dbb', '2026-12-25 21:46:21.134954+00');
INSERT INTO public.operator_actions VALUES ('720e5411-239c-4e09-898d-0acba91e8ca6', 'operator@example.org', 'Saved a draft letter', '987cf85d-45e0-4b71-8dd3-a91ee3cdb230', '2026-12-25 21:46:21.139643+00');
INSERT INTO public.operator_actions VALUES ('8a3db61e-6506-4c9c-aafc-45da1b8216b8', 'operator@example.org', 'Started sending a letter', '1892b0fd-c2cf-4606-87a4-35ab6c5e1dbb', '2026-12-25 21:46:21.156646+00');
INSERT INTO public.operator_actions VALUES ('f4703206-536e-44cd-9eae-0e478d9104c0', 'operator@example.org', 'Started sending a letter', '987cf85d-45e0-4b71-8dd3-a91ee3cdb230', '2026-12-25 21:46:21.168889+00');
INSERT INTO public.operator_actions VALUES ('e5d224ea-da8b-4ef6-9655-3f62ff4a43a0', 'operator@example.org', 'Cancelled a mail', '439aba4c-16d2-49dd-b38f-59abc025b25b', '2026-12-25 21:46:21.326837+00');
INSERT INTO public.operator_actions VALUES ('4c4ccb45-0684-462d-bd58-268fd21de58d', 'operator@example.org', 'Exported applications', NULL, '2026-12-25 21:46:21.751613+00');
INSERT INTO public.operator_actions VALUES ('bebb8d32-22a5-41d4-b075-6d642137c5c4', 'operator@example.org', 'Exported applications', NULL, '2026-12-25 21:46:21.767341+00');
INSERT INTO public.operator_actions VALUES ('f6384c67-7dfd-44f4-9e60-641f96c755f0', 'operator@example.org', 'Exported the waitlist', NULL, '2026-12-25 21:46:21.776114+00');
INSERT INTO public.outbox VALUES ('510795b5-47f7-40b2-8d49-d97cd5f26966', 'operator-invitation', 3, 'newcomer@example.org', 'f5ea595c-382a-46a8-b2a1-1050fed952c1', 0, '{}', '<510795b5-47f7-40b2-8d49-d97cd5f26966@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:18.748355+00', NULL, '2026-12-25 21:46:18.529403+00', '2026-12-25 21:46:18.748355+00', NULL);
INSERT INTO public.outbox VALUES ('ef0f53ac-4fd0-47d4-8f93-4b22ac9875de', 'application-received', 2, 'twice@example.org', '611e2549-d01a-461d-bdc5-075d949950bc', 0, '{"contactName": "Test Owner", "restaurantName": "First Cart"}', '<ef0f53ac-4fd0-47d4-8f93-4b22ac9875de@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.267527+00', NULL, '2026-12-25 21:46:19.17689+00', '2026-12-25 21:46:19.267527+00', NULL);
INSERT INTO public.outbox VALUES ('3cec4679-4618-4dea-a575-84de92d18264', 'operator-invitation', 3, 'warden@example.org', 'acd7e894-bf5c-40c8-a598-89bb03179aa5', 0, '{}', '<3cec4679-4618-4dea-a575-84de92d18264@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:18.940697+00', NULL, '2026-12-25 21:46:18.911342+00', '2026-12-25 21:46:18.940697+00', NULL);
INSERT INTO public.outbox VALUES ('25bdcb58-ab6e-47d7-a7fa-eb3d2175967e', 'second-factor-on', 3, 'warden@example.org', 'acd7e894-bf5c-40c8-a598-89bb03179aa5', 1, '{}', '<25bdcb58-ab6e-47d7-a7fa-eb3d2175967e@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.102236+00', NULL, '2026-12-25 21:46:19.051158+00', '2026-12-25 21:46:19.102236+00', NULL);
INSERT INTO public.outbox VALUES ('c702d895-f47f-4fab-9b56-3a71f0a22e7a', 'recovery-code-used', 3, 'warden@example.org', 'acd7e894-bf5c-40c8-a598-89bb03179aa5', 1, '{}', '<c702d895-f47f-4fab-9b56-3a71f0a22e7a@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.138006+00', NULL, '2026-12-25 21:46:19.1089+00', '2026-12-25 21:46:19.138006+00', NULL);
INSERT INTO public.outbox VALUES ('d9d8101b-571b-4669-bd66-8b50842a5d93', 'application-received', 2, 'everything@example.org', 'c2607603-01e8-472e-b415-e9ebc66a19a1', 0, '{"contactName": "Test Owner", "restaurantName": "D’Arcy’s Phở & 餃子"}', '<d9d8101b-571b-4669-bd66-8b50842a5d93@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.199335+00', NULL, '2026-12-25 21:46:19.136839+00', '2026-12-25 21:46:19.199335+00', NULL);
INSERT INTO public.outbox VALUES ('255c10de-b46b-4fab-9e6f-3dca349ea2ed', 'application-received', 2, 'withheld@example.org', '32ed41c4-106d-4c33-a36c-eefca91b420c', 0, '{"contactName": "Test Owner", "restaurantName": "Eager Cart 3"}', '<255c10de-b46b-4fab-9e6f-3dca349ea2ed@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.49255+00', NULL, '2026-12-25 21:46:19.421163+00', '2026-12-25 21:46:19.49255+00', NULL);
INSERT INTO public.outbox VALUES ('5c502e3f-6579-4b7b-a56e-84c6c85a7d82', 'application-received', 2, 'declined@example.org', '9045e685-7aed-46b8-8c5a-bf1393a42829', 0, '{"contactName": "Test Owner", "restaurantName": "Far Away Diner"}', '<5c502e3f-6579-4b7b-a56e-84c6c85a7d82@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.469842+00', NULL, '2026-12-25 21:46:19.277545+00', '2026-12-25 21:46:19.469842+00', NULL);
INSERT INTO public.outbox VALUES ('c3212a6c-f77e-4977-8812-85c8e8d7a79b', 'application-received', 2, 'withheld@example.org', '851d1ff8-da2e-4e78-95e7-42ff9b73d791', 0, '{"contactName": "Test Owner", "restaurantName": "Eager Cart 4"}', '<c3212a6c-f77e-4977-8812-85c8e8d7a79b@127.0.0.1>', 'withheld', true, NULL, 0, NULL, '2026-12-25 21:46:19.476362+00', NULL, '2026-12-25 21:46:19.476362+00', '2026-12-25 21:46:19.476362+00', NULL);
INSERT INTO public.outbox VALUES ('bc2776df-dd31-4c90-afce-773ef4907813', 'application-received', 2, 'twice@example.org', '09ac8c9f-049c-4e96-bfe6-8738bb21754e', 0, '{"contactName": "Test Owner", "restaurantName": "Second Cart"}', '<bc2776df-dd31-4c90-afce-773ef4907813@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.339858+00', NULL, '2026-12-25 21:46:19.227122+00', '2026-12-25 21:46:19.339858+00', NULL);
INSERT INTO public.outbox VALUES ('151e5983-c197-4edc-ad73-85cf4a1432ff', 'application-notice', 3, 'operator@example.com', 'c2607603-01e8-472e-b415-e9ebc66a19a1', 0, '{"id": "c2607603-01e8-472e-b415-e9ebc66a19a1", "about": "Two lines,\nwith \"quotes\" and a \\.", "email": "everything@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "D’Arcy’s Phở & 餃子", "marketingConsent": true}', '<151e5983-c197-4edc-ad73-85cf4a1432ff@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.343509+00', NULL, '2026-12-25 21:46:19.136839+00', '2026-12-25 21:46:19.343509+00', NULL);
INSERT INTO public.outbox VALUES ('c846f59f-b536-4ca6-a9d0-5403da32afab', 'application-declined', 3, 'declined@example.org', '9045e685-7aed-46b8-8c5a-bf1393a42829', 0, '{"message": "You are too far away.", "subject": "Not this time"}', '<c846f59f-b536-4ca6-a9d0-5403da32afab@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.36678+00', NULL, '2026-12-25 21:46:19.308929+00', '2026-12-25 21:46:19.36678+00', NULL);
INSERT INTO public.outbox VALUES ('5475dcad-6448-4f24-87c2-8b52ae41880a', 'application-notice', 3, 'operator@example.com', '611e2549-d01a-461d-bdc5-075d949950bc', 0, '{"id": "611e2549-d01a-461d-bdc5-075d949950bc", "about": "Dumplings, made by hand.", "email": "twice@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "First Cart", "marketingConsent": true}', '<5475dcad-6448-4f24-87c2-8b52ae41880a@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.36678+00', NULL, '2026-12-25 21:46:19.17689+00', '2026-12-25 21:46:19.36678+00', NULL);
INSERT INTO public.outbox VALUES ('bd43777b-d91b-4073-92a9-9d39df7f77f8', 'application-approved', 3, 'twice@example.org', '611e2549-d01a-461d-bdc5-075d949950bc', 0, '{"message": "We would love to have you.", "subject": "Welcome aboard"}', '<bd43777b-d91b-4073-92a9-9d39df7f77f8@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.36678+00', NULL, '2026-12-25 21:46:19.207344+00', '2026-12-25 21:46:19.36678+00', NULL);
INSERT INTO public.outbox VALUES ('84a689ca-6722-4a2d-919a-36ae8715b4da', 'application-received', 2, 'withheld@example.org', '5e1b04c6-38b6-45dc-89f4-ea947d60420e', 0, '{"contactName": "Test Owner", "restaurantName": "Eager Cart 1"}', '<84a689ca-6722-4a2d-919a-36ae8715b4da@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.422174+00', NULL, '2026-12-25 21:46:19.355747+00', '2026-12-25 21:46:19.422174+00', NULL);
INSERT INTO public.outbox VALUES ('736ca06f-0880-40ed-b110-8c2a7cde6105', 'application-notice', 3, 'operator@example.com', '5e1b04c6-38b6-45dc-89f4-ea947d60420e', 0, '{"id": "5e1b04c6-38b6-45dc-89f4-ea947d60420e", "about": "Dumplings, made by hand.", "email": "withheld@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Eager Cart 1", "marketingConsent": false}', '<736ca06f-0880-40ed-b110-8c2a7cde6105@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.424048+00', NULL, '2026-12-25 21:46:19.355747+00', '2026-12-25 21:46:19.424048+00', NULL);
INSERT INTO public.outbox VALUES ('080bd6b8-59f8-4500-8671-a5a41ad369dd', 'application-notice', 3, 'operator@example.com', '09ac8c9f-049c-4e96-bfe6-8738bb21754e', 0, '{"id": "09ac8c9f-049c-4e96-bfe6-8738bb21754e", "about": "Dumplings, made by hand.", "email": "twice@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Second Cart", "marketingConsent": false}', '<080bd6b8-59f8-4500-8671-a5a41ad369dd@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.443754+00', NULL, '2026-12-25 21:46:19.227122+00', '2026-12-25 21:46:19.443754+00', NULL);
INSERT INTO public.outbox VALUES ('46211b0c-ac21-465a-951f-cc144aefebdb', 'application-received', 2, 'withheld@example.org', '52f08153-3b16-4f83-abcf-c4293a14bbcb', 0, '{"contactName": "Test Owner", "restaurantName": "Eager Cart 2"}', '<46211b0c-ac21-465a-951f-cc144aefebdb@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.481657+00', NULL, '2026-12-25 21:46:19.384756+00', '2026-12-25 21:46:19.481657+00', NULL);
INSERT INTO public.outbox VALUES ('32663ad5-cdcc-4f5b-8e87-6fdb32fecd1e', 'application-notice', 3, 'operator@example.com', '52f08153-3b16-4f83-abcf-c4293a14bbcb', 0, '{"id": "52f08153-3b16-4f83-abcf-c4293a14bbcb", "about": "Dumplings, made by hand.", "email": "withheld@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Eager Cart 2", "marketingConsent": false}', '<32663ad5-cdcc-4f5b-8e87-6fdb32fecd1e@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.481657+00', NULL, '2026-12-25 21:46:19.384756+00', '2026-12-25 21:46:19.481657+00', NULL);
INSERT INTO public.outbox VALUES ('d16a1715-4b9b-4823-b6bf-c7c00be39787', 'sign-up', 2, 'everything@example.org', 'e7fe7850-2791-4d32-887a-1cb52e26093a', 0, '{}', '<d16a1715-4b9b-4823-b6bf-c7c00be39787@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.363408+00', NULL, '2026-12-25 21:46:20.348003+00', '2026-12-25 21:46:20.363408+00', NULL);
INSERT INTO public.outbox VALUES ('ceff07aa-3373-40a0-ac28-dc8d6da33da8', 'application-notice', 3, 'operator@example.com', '9045e685-7aed-46b8-8c5a-bf1393a42829', 0, '{"id": "9045e685-7aed-46b8-8c5a-bf1393a42829", "about": "Dumplings, made by hand.", "email": "declined@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Far Away Diner", "marketingConsent": false}', '<ceff07aa-3373-40a0-ac28-dc8d6da33da8@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.443754+00', NULL, '2026-12-25 21:46:19.277545+00', '2026-12-25 21:46:19.443754+00', NULL);
INSERT INTO public.outbox VALUES ('9e4d1585-e77f-41d2-8508-5a4427bc13da', 'application-notice', 3, 'operator@example.com', '32ed41c4-106d-4c33-a36c-eefca91b420c', 0, '{"id": "32ed41c4-106d-4c33-a36c-eefca91b420c", "about": "Dumplings, made by hand.", "email": "withheld@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Eager Cart 3", "marketingConsent": false}', '<9e4d1585-e77f-41d2-8508-5a4427bc13da@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.481657+00', NULL, '2026-12-25 21:46:19.421163+00', '2026-12-25 21:46:19.481657+00', NULL);
INSERT INTO public.outbox VALUES ('a4fddb84-5ef2-43f6-8153-f607562a0976', 'waitlist-welcome', 3, 'everything@example.org', '3fe5ed97-fa94-46eb-9db5-4f9ed25f288a', 0, '{"name": "Zoë O’everything", "place": 3, "planId": "quarterly"}', '<a4fddb84-5ef2-43f6-8153-f607562a0976@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.840396+00', NULL, '2026-12-25 21:46:19.80514+00', '2026-12-25 21:46:19.840396+00', NULL);
INSERT INTO public.outbox VALUES ('4d804b97-3564-41de-8543-0128d4024f52', 'application-received', 2, 'failed@example.org', '4b728662-7481-439b-9772-733d62321358', 0, '{"contactName": "Test Owner", "restaurantName": "Bounced Bakery"}', '<4d804b97-3564-41de-8543-0128d4024f52@127.0.0.1>', 'failed', false, NULL, 1, '550 No mail for <failed@example.org>', '2026-12-25 21:46:19.542092+00', NULL, '2026-12-25 21:46:19.50756+00', '2026-12-25 21:46:19.542092+00', NULL);
INSERT INTO public.outbox VALUES ('52f5ab78-57ad-41eb-b9ba-fa639cb3fdf9', 'application-notice', 3, 'operator@example.com', '4b728662-7481-439b-9772-733d62321358', 0, '{"id": "4b728662-7481-439b-9772-733d62321358", "about": "Dumplings, made by hand.", "email": "failed@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Bounced Bakery", "marketingConsent": false}', '<52f5ab78-57ad-41eb-b9ba-fa639cb3fdf9@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.5519+00', NULL, '2026-12-25 21:46:19.50756+00', '2026-12-25 21:46:19.5519+00', NULL);
INSERT INTO public.outbox VALUES ('965cd6d6-d172-4966-b610-fd86a13955ec', 'waitlist-confirmation', 2, 'invited@example.org', '78c9bc17-56d4-42b0-a64e-bacc80c258f9', 0, '{"name": "Zoë O’invited", "planId": "monthly"}', '<965cd6d6-d172-4966-b610-fd86a13955ec@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.591718+00', NULL, '2026-12-25 21:46:19.52744+00', '2026-12-25 21:46:19.591718+00', NULL);
INSERT INTO public.outbox VALUES ('e344c933-fa70-46b0-a0e5-f8b40774d3db', 'waitlist-confirmation', 2, 'unsubscribed@example.org', '71063f2c-a21d-4bbf-bbe0-26a1f0c74b84', 0, '{"name": "Zoë O’unsubscribed", "planId": "quarterly"}', '<e344c933-fa70-46b0-a0e5-f8b40774d3db@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.090645+00', NULL, '2026-12-25 21:46:20.055125+00', '2026-12-25 21:46:20.090645+00', NULL);
INSERT INTO public.outbox VALUES ('ac40bb5f-c437-4da6-9033-61a7da139762', 'waitlist-welcome', 3, 'invited@example.org', '78c9bc17-56d4-42b0-a64e-bacc80c258f9', 0, '{"name": "Zoë O’invited", "place": 1, "planId": "monthly"}', '<ac40bb5f-c437-4da6-9033-61a7da139762@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.643344+00', NULL, '2026-12-25 21:46:19.611622+00', '2026-12-25 21:46:19.643344+00', NULL);
INSERT INTO public.outbox VALUES ('e8fdfb15-2ae3-42c7-aaba-712750a94255', 'waitlist-confirmation', 2, 'everything@example.org', '3fe5ed97-fa94-46eb-9db5-4f9ed25f288a', 0, '{"name": "Zoë O’everything", "planId": "quarterly"}', '<e8fdfb15-2ae3-42c7-aaba-712750a94255@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.790479+00', NULL, '2026-12-25 21:46:19.74529+00', '2026-12-25 21:46:19.790479+00', NULL);
INSERT INTO public.outbox VALUES ('03489fcc-4d0b-4bd6-926e-ee572819cc3e', 'waitlist-welcome', 3, 'unsubscribed@example.org', '71063f2c-a21d-4bbf-bbe0-26a1f0c74b84', 0, '{"name": "Zoë O’unsubscribed", "place": 6, "planId": "quarterly"}', '<03489fcc-4d0b-4bd6-926e-ee572819cc3e@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.141419+00', NULL, '2026-12-25 21:46:20.114322+00', '2026-12-25 21:46:20.141419+00', NULL);
INSERT INTO public.outbox VALUES ('7b9a7366-8a44-4271-8565-79ca1fe68a72', 'logo', 2, 'logo@example.org', NULL, 0, '{}', '<7b9a7366-8a44-4271-8565-79ca1fe68a72@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.441839+00', NULL, '2026-12-25 21:46:20.396724+00', '2026-12-25 21:46:20.441839+00', NULL);
INSERT INTO public.outbox VALUES ('a9d30dfa-e251-4fd0-8472-7f9e98c58939', 'waitlist-confirmation', 2, 'moving@example.org', '71e43d6c-2fac-42ea-af78-830118cc8301', 0, '{"name": "Zoë O’moving", "planId": "quarterly"}', '<a9d30dfa-e251-4fd0-8472-7f9e98c58939@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.192517+00', NULL, '2026-12-25 21:46:20.160748+00', '2026-12-25 21:46:20.192517+00', NULL);
INSERT INTO public.outbox VALUES ('4ec2c533-7b8d-4402-86c9-377b77e397db', 'waitlist-welcome', 3, 'moving@example.org', '71e43d6c-2fac-42ea-af78-830118cc8301', 0, '{"name": "Zoë O’moving", "place": 7, "planId": "quarterly"}', '<4ec2c533-7b8d-4402-86c9-377b77e397db@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.240541+00', NULL, '2026-12-25 21:46:20.220949+00', '2026-12-25 21:46:20.240541+00', NULL);
INSERT INTO public.outbox VALUES ('33d830e9-5f60-4ed7-ba76-8199ce7a095c', 'email-change', 2, 'moved@example.org', '38226724-5104-4800-a765-642673fea805', 1, '{}', '<33d830e9-5f60-4ed7-ba76-8199ce7a095c@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.886177+00', NULL, '2026-12-25 21:46:20.860694+00', '2026-12-25 21:46:20.886177+00', NULL);
INSERT INTO public.outbox VALUES ('111e63c7-ae53-41e2-a513-2a6f3fbb7bc3', 'sign-up', 2, 'composed@example.org', '66b155bd-1a7e-4ffb-b2e1-91e2918e9e1f', 0, '{}', '<111e63c7-ae53-41e2-a513-2a6f3fbb7bc3@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.515456+00', NULL, '2026-12-25 21:46:20.503293+00', '2026-12-25 21:46:20.515456+00', NULL);
INSERT INTO public.outbox VALUES ('78767660-84e5-44d5-ab4d-9a29d4922cda', 'email-change-asked', 3, 'moving@example.org', '38226724-5104-4800-a765-642673fea805', 1, '{"email": "moved@example.org"}', '<78767660-84e5-44d5-ab4d-9a29d4922cda@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.886177+00', NULL, '2026-12-25 21:46:20.860694+00', '2026-12-25 21:46:20.886177+00', NULL);
INSERT INTO public.outbox VALUES ('6bb9007c-8a38-4756-9f7d-6090d95965cd', 'second-factor-on', 3, 'guarded@example.org', 'b4973c6a-d1a2-4ce3-924c-9ebffa974308', 0, '{}', '<6bb9007c-8a38-4756-9f7d-6090d95965cd@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.681392+00', NULL, '2026-12-25 21:46:20.656014+00', '2026-12-25 21:46:20.681392+00', NULL);
INSERT INTO public.outbox VALUES ('c8be3f07-1a6d-4525-88b7-1d9808dfa5e4', 'sign-up', 2, 'moving@example.org', '38226724-5104-4800-a765-642673fea805', 0, '{}', '<c8be3f07-1a6d-4525-88b7-1d9808dfa5e4@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.828124+00', NULL, '2026-12-25 21:46:20.805192+00', '2026-12-25 21:46:20.828124+00', NULL);
INSERT INTO public.outbox VALUES ('b0c7f191-dbaa-401e-a916-300ab65b22ad', 'letter-invitation', 4, 'invited@example.org', '78c9bc17-56d4-42b0-a64e-bacc80c258f9', 0, '{}', '<b0c7f191-dbaa-401e-a916-300ab65b22ad@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:21.217255+00', NULL, '2026-12-25 21:46:21.162679+00', '2026-12-25 21:46:21.217255+00', '987cf85d-45e0-4b71-8dd3-a91ee3cdb230');
INSERT INTO public.outbox VALUES ('e86ab296-426e-4f98-b6ef-5ea6c7182d25', 'sign-up', 2, 'forgetful.late@example.org', '42c16a3d-565f-4725-862a-b1193f9b0315', 0, '{}', '<e86ab296-426e-4f98-b6ef-5ea6c7182d25@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.992299+00', NULL, '2026-12-25 21:46:20.979627+00', '2026-12-25 21:46:20.992299+00', NULL);
INSERT INTO public.outbox VALUES ('439aba4c-16d2-49dd-b38f-59abc025b25b', 'application-received', 2, 'cancelled@example.org', 'd5f8efda-79fb-47cd-af9c-9c74636bf652', 0, '{"contactName": "Test Owner", "restaurantName": "Quiet Cafe"}', '<439aba4c-16d2-49dd-b38f-59abc025b25b@127.0.0.1>', 'cancelled', true, NULL, 0, NULL, '2026-12-25 21:46:21.2857+00', NULL, '2026-12-25 21:46:21.2857+00', '2026-12-25 21:46:21.324+00', NULL);
INSERT INTO public.outbox VALUES ('105158fa-ab57-4a88-8e76-03848383f641', 'letter-invitation', 4, 'invited.late@example.org', '7942dd8c-26dd-4150-aaa1-e5e131940d83', 0, '{}', '<105158fa-ab57-4a88-8e76-03848383f641@127.0.0.1>', 'waiting', false, NULL, 1, '451 No mail for <invited.late@example.org>', '2026-12-25 21:46:22.992048+00', NULL, '2026-12-25 21:46:21.162679+00', NULL, '987cf85d-45e0-4b71-8dd3-a91ee3cdb230');
INSERT INTO public.outbox VALUES ('19b2fae4-9cbb-4ec4-872b-a4ecfb969c9f', 'application-notice', 3, 'operator@example.com', 'd5f8efda-79fb-47cd-af9c-9c74636bf652', 0, '{"id": "d5f8efda-79fb-47cd-af9c-9c74636bf652", "about": "Dumplings, made by hand.", "email": "cancelled@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Quiet Cafe", "marketingConsent": false}', '<19b2fae4-9cbb-4ec4-872b-a4ecfb969c9f@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-25 21:46:21.2857+00', NULL, '2026-12-25 21:46:21.2857+00', NULL, NULL);
INSERT INTO public.outbox VALUES ('332b2b04-3881-487f-bb84-18cbb1f41eff', 'waitlist-confirmation', 2, 'unconfirmed.late@example.org', '0cb1a4cb-97ba-4e6f-ad99-876bb6b152ee', 0, '{"name": "Just Now", "planId": "quarterly"}', '<332b2b04-3881-487f-bb84-18cbb1f41eff@127.0.0.1>', 'waiting', true, NULL, 0, NULL, '2026-12-25 21:46:21.331917+00', NULL, '2026-12-25 21:46:21.331917+00', NULL, NULL);
INSERT INTO public.outbox VALUES ('8e7ed01a-f933-430a-a657-5bdeab1deb6b', 'sign-up', 2, 'pending.late@example.org', 'b3010cc9-6fa9-4ee8-b844-e70605dc4183', 0, '{}', '<8e7ed01a-f933-430a-a657-5bdeab1deb6b@127.0.0.1>', 'waiting', true, NULL, 0, NULL, '2026-12-25 21:46:21.356975+00', NULL, '2026-12-25 21:46:21.356975+00', NULL, NULL);
INSERT INTO public.outbox VALUES ('1045b64c-23f1-49d8-a874-4949fb277983', 'application-notice', 3, 'operator@example.com', '851d1ff8-da2e-4e78-95e7-42ff9b73d791', 0, '{"id": "851d1ff8-da2e-4e78-95e7-42ff9b73d791", "about": "Dumplings, made by hand.", "email": "withheld@example.org", "phone": "(503) 555-0142", "address": "1200 SE Example St, Portland, OR 97214", "website": "https://kitchen.example", "contactName": "Test Owner", "restaurantName": "Eager Cart 4", "marketingConsent": false}', '<1045b64c-23f1-49d8-a874-4949fb277983@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.497172+00', NULL, '2026-12-25 21:46:19.476362+00', '2026-12-25 21:46:19.497172+00', NULL);
INSERT INTO public.outbox VALUES ('3f4044db-480a-458d-a73d-784af66f3995', 'waitlist-confirmation', 2, 'invited.late@example.org', '7942dd8c-26dd-4150-aaa1-e5e131940d83', 0, '{"name": "Zoë O’invited.late", "planId": "quarterly"}', '<3f4044db-480a-458d-a73d-784af66f3995@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.692006+00', NULL, '2026-12-25 21:46:19.647548+00', '2026-12-25 21:46:19.692006+00', NULL);
INSERT INTO public.outbox VALUES ('ab1d5822-2384-4b04-b519-ad8b637682e6', 'waitlist-welcome', 3, 'invited.late@example.org', '7942dd8c-26dd-4150-aaa1-e5e131940d83', 0, '{"name": "Zoë O’invited.late", "place": 2, "planId": "quarterly"}', '<ab1d5822-2384-4b04-b519-ad8b637682e6@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.740653+00', NULL, '2026-12-25 21:46:19.710579+00', '2026-12-25 21:46:19.740653+00', NULL);
INSERT INTO public.outbox VALUES ('624c39e8-cf30-4c80-95a8-a496b6e4971b', 'logo', 2, 'everything@example.org', NULL, 0, '{}', '<624c39e8-cf30-4c80-95a8-a496b6e4971b@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.446239+00', NULL, '2026-12-25 21:46:20.392669+00', '2026-12-25 21:46:20.446239+00', NULL);
INSERT INTO public.outbox VALUES ('1655d0f4-c00b-46ab-8da3-3f0255b56de6', 'waitlist-confirmation', 2, 'reader@example.org', 'ef5eddfb-014a-42fd-bc79-2c13cf5414a0', 0, '{"name": "Zoë O’reader", "planId": "quarterly"}', '<1655d0f4-c00b-46ab-8da3-3f0255b56de6@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.888121+00', NULL, '2026-12-25 21:46:19.866073+00', '2026-12-25 21:46:19.888121+00', NULL);
INSERT INTO public.outbox VALUES ('e59efdbc-a94e-4085-8cdc-90063791f864', 'waitlist-welcome', 3, 'reader@example.org', 'ef5eddfb-014a-42fd-bc79-2c13cf5414a0', 0, '{"name": "Zoë O’reader", "place": 4, "planId": "quarterly"}', '<e59efdbc-a94e-4085-8cdc-90063791f864@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.939195+00', NULL, '2026-12-25 21:46:19.899594+00', '2026-12-25 21:46:19.939195+00', NULL);
INSERT INTO public.outbox VALUES ('a5af24a1-9421-4dd8-a6f1-0521d5afd59e', 'sign-up', 2, 'combining@example.org', 'eb7057b2-2eec-42f4-af98-ca984eebbb8e', 0, '{}', '<a5af24a1-9421-4dd8-a6f1-0521d5afd59e@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.468366+00', NULL, '2026-12-25 21:46:20.422315+00', '2026-12-25 21:46:20.468366+00', NULL);
INSERT INTO public.outbox VALUES ('404e958b-a326-471d-b28a-c811a6b1edbd', 'waitlist-confirmation', 2, 'reader.late@example.org', 'e30c9ec4-f1cf-4010-a72a-e2483e9b0ffb', 0, '{"name": "Zoë O’reader.late", "planId": "quarterly"}', '<404e958b-a326-471d-b28a-c811a6b1edbd@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:19.998259+00', NULL, '2026-12-25 21:46:19.961846+00', '2026-12-25 21:46:19.998259+00', NULL);
INSERT INTO public.outbox VALUES ('137616a7-97de-4da3-bcd1-4e0950b7b4fa', 'waitlist-welcome', 3, 'reader.late@example.org', 'e30c9ec4-f1cf-4010-a72a-e2483e9b0ffb', 0, '{"name": "Zoë O’reader.late", "place": 5, "planId": "quarterly"}', '<137616a7-97de-4da3-bcd1-4e0950b7b4fa@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.042768+00', NULL, '2026-12-25 21:46:20.020976+00', '2026-12-25 21:46:20.042768+00', NULL);
INSERT INTO public.outbox VALUES ('5853f027-bd73-4c00-bd2f-3e7e21c6b63a', 'waitlist-confirmation', 2, 'unconfirmed@example.org', '2256c9a5-73e2-4c6c-8a2e-a0bdf5be1b4e', 0, '{"name": "Not Yet", "planId": "quarterly"}', '<5853f027-bd73-4c00-bd2f-3e7e21c6b63a@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.290129+00', NULL, '2026-12-25 21:46:20.254689+00', '2026-12-25 21:46:20.290129+00', NULL);
INSERT INTO public.outbox VALUES ('a7c7736e-38d8-452e-99cf-b1f70766eda2', 'sign-up', 2, 'guarded@example.org', 'b4973c6a-d1a2-4ce3-924c-9ebffa974308', 0, '{}', '<a7c7736e-38d8-452e-99cf-b1f70766eda2@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.572086+00', NULL, '2026-12-25 21:46:20.554784+00', '2026-12-25 21:46:20.572086+00', NULL);
INSERT INTO public.outbox VALUES ('a3161baf-2808-4ddc-9858-011da09dc2e0', 'letter-news', 4, 'everything@example.org', '3fe5ed97-fa94-46eb-9db5-4f9ed25f288a', 0, '{}', '<a3161baf-2808-4ddc-9858-011da09dc2e0@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:21.171827+00', NULL, '2026-12-25 21:46:21.145198+00', '2026-12-25 21:46:21.171827+00', '1892b0fd-c2cf-4606-87a4-35ab6c5e1dbb');
INSERT INTO public.outbox VALUES ('11497625-1f1a-40f6-b8c6-ab2e981a30c0', 'recovery-code-used', 3, 'guarded@example.org', 'b4973c6a-d1a2-4ce3-924c-9ebffa974308', 0, '{}', '<11497625-1f1a-40f6-b8c6-ab2e981a30c0@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.724915+00', NULL, '2026-12-25 21:46:20.70562+00', '2026-12-25 21:46:20.724915+00', NULL);
INSERT INTO public.outbox VALUES ('5faef027-7786-4c50-a9f9-d0b41184d880', 'letter-news', 4, 'reader.late@example.org', 'e30c9ec4-f1cf-4010-a72a-e2483e9b0ffb', 0, '{}', '<5faef027-7786-4c50-a9f9-d0b41184d880@127.0.0.1>', 'waiting', false, NULL, 1, '451 No mail for <reader.late@example.org>', '2026-12-25 21:46:23.514773+00', NULL, '2026-12-25 21:46:21.145198+00', NULL, '1892b0fd-c2cf-4606-87a4-35ab6c5e1dbb');
INSERT INTO public.outbox VALUES ('53c31cdd-0dbc-4a3c-89ee-2d4177be56e4', 'sign-up', 2, 'pending@example.org', '37550cd0-7471-48c8-bada-d94a4d6fcf8b', 0, '{}', '<53c31cdd-0dbc-4a3c-89ee-2d4177be56e4@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.769698+00', NULL, '2026-12-25 21:46:20.735848+00', '2026-12-25 21:46:20.769698+00', NULL);
INSERT INTO public.outbox VALUES ('03e96ab5-53bd-49b7-a4d6-4cafda985640', 'letter-news', 4, 'reader@example.org', 'ef5eddfb-014a-42fd-bc79-2c13cf5414a0', 0, '{}', '<03e96ab5-53bd-49b7-a4d6-4cafda985640@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:21.176273+00', NULL, '2026-12-25 21:46:21.145198+00', '2026-12-25 21:46:21.176273+00', '1892b0fd-c2cf-4606-87a4-35ab6c5e1dbb');
INSERT INTO public.outbox VALUES ('be85b24c-3315-46f8-a094-690aa6ce8854', 'sign-up', 2, 'forgetful@example.org', '685c0631-3f52-4726-93a5-0458d6b62fb9', 0, '{}', '<be85b24c-3315-46f8-a094-690aa6ce8854@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:20.942438+00', NULL, '2026-12-25 21:46:20.928337+00', '2026-12-25 21:46:20.942438+00', NULL);
INSERT INTO public.outbox VALUES ('7915188d-e9ec-435b-8cb3-4ed0f73385d4', 'logo', 2, 'logo.late@example.org', NULL, 0, '{}', '<7915188d-e9ec-435b-8cb3-4ed0f73385d4@127.0.0.1>', 'waiting', true, NULL, 0, NULL, '2026-12-25 21:46:21.47237+00', NULL, '2026-12-25 21:46:21.47237+00', NULL, NULL);
INSERT INTO public.outbox VALUES ('45a08d7e-42d7-47f0-b722-10a553057ef2', 'password-reset', 1, 'forgetful@example.org', '685c0631-3f52-4726-93a5-0458d6b62fb9', 0, '{}', '<45a08d7e-42d7-47f0-b722-10a553057ef2@127.0.0.1>', 'sent', false, NULL, 1, '250 OK: message queued', '2026-12-25 21:46:21.042545+00', NULL, '2026-12-25 21:46:21.022176+00', '2026-12-25 21:46:21.042545+00', NULL);
INSERT INTO public.outbox VALUES ('8009d700-3e06-42a7-8528-528895f83410', 'account-deleted', 3, 'departed@example.org', NULL, 0, '{}', '<8009d700-3e06-42a7-8528-528895f83410@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-25 21:46:21.494193+00', NULL, '2026-12-25 21:46:21.494193+00', NULL, NULL);
INSERT INTO public.outbox VALUES ('25dbc16e-d977-4f37-a4a6-29b59589d5cb', 'password-reset', 1, 'forgetful.late@example.org', '42c16a3d-565f-4725-862a-b1193f9b0315', 0, '{}', '<25dbc16e-d977-4f37-a4a6-29b59589d5cb@127.0.0.1>', 'waiting', false, NULL, 0, NULL, '2026-12-25 21:46:21.368706+00', NULL, '2026-12-25 21:46:21.368706+00', NULL, NULL);
INSERT INTO public.sessions VALUES ('i_g1QoZloQQ83oTIiFu0ujtZUBINxi_8', '{"cookie": {"path": "/", "secure": false, "expires": "2026-12-26T09:46:18.519Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 43200000}, "browser": "A browser", "accountId": "acc9164c-bc82-45b8-985b-ff48ad3a4b68", "awaitsCode": false, "passwordVersion": 1}', '2026-12-26 09:46:19+00', '078b655c-f778-496e-b65d-15c5b1d5cda2', '2026-12-25 21:46:18.517555+00');
INSERT INTO public.sessions VALUES ('mIYp0g-8P6ODcwPxjobvrvf6MIMp3GQa', '{"cookie": {"path": "/", "secure": false, "expires": "2026-12-26T09:46:19.061Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 43199999}, "browser": "A browser", "accountId": "acd7e894-bf5c-40c8-a598-89bb03179aa5", "awaitsCode": false, "passwordVersion": 2}', '2026-12-26 09:46:20+00', 'a855bd8f-d83f-4e06-bf0b-cada3deccd90', '2026-12-25 21:46:19.057022+00');
INSERT INTO public.sessions VALUES ('Zd93nw9SqWA2js5slrlamNZUq5duOxP6', '{"cookie": {"path": "/", "secure": false, "expires": "2026-12-26T09:46:19.128Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 43199999}, "browser": "A browser", "accountId": "acd7e894-bf5c-40c8-a598-89bb03179aa5", "awaitsCode": false, "passwordVersion": 2}', '2026-12-26 09:46:20+00', '89b5632a-d2c5-4f4f-9d2c-2c442819603c', '2026-12-25 21:46:19.127979+00');
INSERT INTO public.sessions VALUES ('uxFzY2iqW4HH_Y18gVWJc6IPRn-XwVA3', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-24T21:46:20.389Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "e7fe7850-2791-4d32-887a-1cb52e26093a", "awaitsCode": false, "passwordVersion": 0}', '2027-01-24 21:46:21+00', '3ce374ce-0bc8-4df4-8e2c-996ad2ff8d66', '2026-12-25 21:46:20.388973+00');
INSERT INTO public.sessions VALUES ('9aZlkl0ufV6Hn6iNKDSrrApRns380AdE', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-24T21:46:20.490Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "eb7057b2-2eec-42f4-af98-ca984eebbb8e", "awaitsCode": false, "passwordVersion": 0}', '2027-01-24 21:46:21+00', 'aafce333-8064-4aa7-9658-92e122f638fa', '2026-12-25 21:46:20.489362+00');
INSERT INTO public.sessions VALUES ('J4hfrPivBk3lXDWEvPTVbkXpHfjTj-F3', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-24T21:46:20.541Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "66b155bd-1a7e-4ffb-b2e1-91e2918e9e1f", "awaitsCode": false, "passwordVersion": 0}', '2027-01-24 21:46:21+00', '11871040-87c1-4615-a40f-0df3daab31c6', '2026-12-25 21:46:20.541409+00');
INSERT INTO public.sessions VALUES ('iacjiaBnrUsixk2qbrhQgepIW-VdR3iN', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-24T21:46:20.664Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "b4973c6a-d1a2-4ce3-924c-9ebffa974308", "awaitsCode": false, "passwordVersion": 1}', '2027-01-24 21:46:21+00', 'b249fa86-941c-4f32-9270-1a0188b95d5c', '2026-12-25 21:46:20.661298+00');
INSERT INTO public.sessions VALUES ('h3NAvQh0YZGuu41Z8bJbE6cU9eAV1RDU', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-24T21:46:20.712Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "b4973c6a-d1a2-4ce3-924c-9ebffa974308", "awaitsCode": false, "passwordVersion": 1}', '2027-01-24 21:46:21+00', '79a401bc-c9f8-4cf8-8a52-c52056514ae8', '2026-12-25 21:46:20.711782+00');
INSERT INTO public.sessions VALUES ('G9hmp1SvD-1jUKm6YZgxvIS5Pbrut8G7', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-24T21:46:20.844Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "38226724-5104-4800-a765-642673fea805", "awaitsCode": false, "passwordVersion": 0}', '2027-01-24 21:46:21+00', 'c4b8f684-b17a-4271-853e-11c7565b8bfc', '2026-12-25 21:46:20.843391+00');
INSERT INTO public.sessions VALUES ('a1OTfVK-PJbRcJ-mF4DGeqcVI9BGFpb6', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-24T21:46:20.966Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "685c0631-3f52-4726-93a5-0458d6b62fb9", "awaitsCode": false, "passwordVersion": 0}', '2027-01-24 21:46:21+00', 'bf959a08-a204-40a3-abc6-a24753c409ed', '2026-12-25 21:46:20.965824+00');
INSERT INTO public.sessions VALUES ('0SGczMv-Hjx_DhgC4htIy8Myq2SiHz3D', '{"cookie": {"path": "/", "secure": false, "expires": "2027-01-24T21:46:21.016Z", "httpOnly": true, "sameSite": "lax", "originalMaxAge": 2592000000}, "browser": "A browser", "accountId": "42c16a3d-565f-4725-862a-b1193f9b0315", "awaitsCode": false, "passwordVersion": 0}', '2027-01-24 21:46:22+00', 'a268d663-202a-4bf7-8b5f-f054dcca319a', '2026-12-25 21:46:21.016234+00');
INSERT INTO public.sign_ups VALUES ('37550cd0-7471-48c8-bada-d94a4d6fcf8b', 'pending@example.org', '$argon2id$v=19$m=19456,t=2,p=1$7BJaYHW7hBq3SFiOzF9/gw$YKOMb01GC7i5Nq4aPo1JtdJwwbImkTG+jdDom0hHUzo', 'e496cdb6-dcf5-42be-98d7-1ed1501473dc', '2026-12-25 21:46:20.735848+00');
INSERT INTO public.sign_ups VALUES ('b3010cc9-6fa9-4ee8-b844-e70605dc4183', 'pending.late@example.org', '$argon2id$v=19$m=19456,t=2,p=1$1B7gefradhsYacVSyTJ5GA$v7jFk9gmaJdFyK1A7V0738wo12UlOOicP1BK3dfbbOk', 'b7ed6a80-3c93-42b7-b974-baa1b5ad242a', '2026-12-25 21:46:21.356975+00');
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'approved', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'approved', NULL, '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'approved', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'declined', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'held', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'monthly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'monthly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'monthly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'monthly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'monthly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'monthly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'confirmed', 'quarterly', '2026-12-25', -1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'invited', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'invited', 'monthly', '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('application', 'waiting', NULL, '2026-12-25', 1);
INSERT INTO public.subscriber_tallies VALUES ('waitlist', 'unconfirmed', 'quarterly', '2026-12-25', 1);
INSERT INTO public.subscribers VALUES ('c2607603-01e8-472e-b415-e9ebc66a19a1', 'application', 'waiting', 'Test Owner', 'everything@example.org', '1200 SE Ex', 'RESTAURANT: D’Arcy’s Phở & 餃子', true, '[{"at": "2026-12-25T21:46:19.136Z", "given": true, "wording": "I agree to receive updates about partnership opportunities"}]', '{"about": "Two lines,\nwith \"quotes\" and a \\.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "D’Arcy’s Phở & 餃子"}', 'o6Ge4FaM2WDhkqePl3QnL5LCVksHuKN2cPoVz96RsJs', 'Call after three', NULL, '2026-12-25 21:46:19.136839+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('611e2549-d01a-461d-bdc5-075d949950bc', 'application', 'approved', 'Test Owner', 'twice@example.org', '1200 SE Ex', 'RESTAURANT: First Cart', false, '[{"at": "2026-12-25T21:46:19.176Z", "given": true, "wording": "I agree to receive updates about partnership opportunities"}, {"at": "2026-12-25T21:46:19.220Z", "given": false, "wording": "I agree to receive updates about partnership opportunities"}]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "First Cart"}', 'gdyxjrpngakJugo2IJvtT0SsQXCJ1AjG6Xdodtpby8w', NULL, '2026-12-25 21:46:19.209+00', '2026-12-25 21:46:19.17689+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('09ac8c9f-049c-4e96-bfe6-8738bb21754e', 'application', 'waiting', 'Test Owner', 'twice@example.org', '1200 SE Ex', 'RESTAURANT: Second Cart', false, '[]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Second Cart"}', 'XEwG1Hjx2fGL9J8ABIQePQXjLsJMjENweOPVRZrj1lk', NULL, NULL, '2026-12-25 21:46:19.227122+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('9045e685-7aed-46b8-8c5a-bf1393a42829', 'application', 'declined', 'Test Owner', 'declined@example.org', '1200 SE Ex', 'RESTAURANT: Far Away Diner', false, '[]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Far Away Diner"}', 'Z1iiQkLTzkxyj3L6tuM7D33hNAJhDSZcydp8hgd-GI4', NULL, '2026-12-25 21:46:19.31+00', '2026-12-25 21:46:19.277545+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('ae2d1fc4-e7c3-49c7-879b-184957a06a40', 'application', 'held', 'Test Owner', 'held@example.org', '1200 SE Ex', 'RESTAURANT: Held Kitchen', false, '[]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Held Kitchen"}', 'HZ4YVUUpQ5wCPKpst9zKFCcmkLine-8F2QGhEJTeaQ0', NULL, NULL, '2026-12-25 21:46:19.321376+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('5e1b04c6-38b6-45dc-89f4-ea947d60420e', 'application', 'waiting', 'Test Owner', 'withheld@example.org', '1200 SE Ex', 'RESTAURANT: Eager Cart 1', false, '[]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Eager Cart 1"}', 'cLXdPf596LcePDw05zTTqwAJ_Ys6s_PiH5bFrg5yY60', NULL, NULL, '2026-12-25 21:46:19.355747+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('52f08153-3b16-4f83-abcf-c4293a14bbcb', 'application', 'waiting', 'Test Owner', 'withheld@example.org', '1200 SE Ex', 'RESTAURANT: Eager Cart 2', false, '[]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Eager Cart 2"}', 'efiLsCK8pJkXwBD3GJUj3rX7jy1g_NkZj-HxSYBev1k', NULL, NULL, '2026-12-25 21:46:19.384756+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('32ed41c4-106d-4c33-a36c-eefca91b420c', 'application', 'waiting', 'Test Owner', 'withheld@example.org', '1200 SE Ex', 'RESTAURANT: Eager Cart 3', false, '[]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Eager Cart 3"}', 'y8qrKoxIc4wELmbcy1DbYB__E60ZA0v12wev29uZupg', NULL, NULL, '2026-12-25 21:46:19.421163+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('851d1ff8-da2e-4e78-95e7-42ff9b73d791', 'application', 'waiting', 'Test Owner', 'withheld@example.org', '1200 SE Ex', 'RESTAURANT: Eager Cart 4', false, '[]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Eager Cart 4"}', 'hcWwO-ZFltgV4FD4-kE9tHpW-h0i9FUtnwS9LJRY_RA', NULL, NULL, '2026-12-25 21:46:19.476362+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('4b728662-7481-439b-9772-733d62321358', 'application', 'waiting', 'Test Owner', 'failed@example.org', '1200 SE Ex', 'RESTAURANT: Bounced Bakery', false, '[]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Bounced Bakery"}', 'adgjNjUL2Uy37fIufuc-nAr4gymyMYfk91dETrap1vs', NULL, NULL, '2026-12-25 21:46:19.50756+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('71063f2c-a21d-4bbf-bbe0-26a1f0c74b84', 'waitlist', 'confirmed', 'Zoë O’unsubscribed', 'unsubscribed@example.org', '97214', 'quarterly', false, '[{"at": "2026-12-25T21:46:20.116Z", "given": true, "wording": "Email me club news and new partner restaurants. I can unsubscribe at any time."}, {"at": "2026-12-25T21:46:20.148Z", "given": false, "wording": "Unsubscribe from club news"}]', NULL, NULL, NULL, NULL, '2026-12-25 21:46:20.055125+00', 6, '2026-12-25 21:46:20.055125+00', '2026-12-25 21:46:20.116+00', NULL);
INSERT INTO public.subscribers VALUES ('3fe5ed97-fa94-46eb-9db5-4f9ed25f288a', 'waitlist', 'confirmed', 'Zoë O’everything', 'everything@example.org', '97214', 'quarterly', true, '[{"at": "2026-12-25T21:46:19.808Z", "given": true, "wording": "Email me club news and new partner restaurants. I can unsubscribe at any time."}]', NULL, NULL, NULL, NULL, '2026-12-25 21:46:19.74529+00', 3, '2026-12-25 21:46:19.74529+00', '2026-12-25 21:46:19.808+00', NULL);
INSERT INTO public.subscribers VALUES ('ef5eddfb-014a-42fd-bc79-2c13cf5414a0', 'waitlist', 'confirmed', 'Zoë O’reader', 'reader@example.org', '97214', 'quarterly', true, '[{"at": "2026-12-25T21:46:19.902Z", "given": true, "wording": "Email me club news and new partner restaurants. I can unsubscribe at any time."}]', NULL, NULL, NULL, NULL, '2026-12-25 21:46:19.866073+00', 4, '2026-12-25 21:46:19.866073+00', '2026-12-25 21:46:19.902+00', NULL);
INSERT INTO public.subscribers VALUES ('7942dd8c-26dd-4150-aaa1-e5e131940d83', 'waitlist', 'invited', 'Zoë O’invited.late', 'invited.late@example.org', '97214', 'quarterly', false, '[]', NULL, NULL, NULL, NULL, '2026-12-25 21:46:19.647548+00', 2, '2026-12-25 21:46:19.647548+00', '2026-12-25 21:46:19.713+00', '2026-12-25 21:46:21.162679+00');
INSERT INTO public.subscribers VALUES ('e30c9ec4-f1cf-4010-a72a-e2483e9b0ffb', 'waitlist', 'confirmed', 'Zoë O’reader.late', 'reader.late@example.org', '97214', 'quarterly', true, '[{"at": "2026-12-25T21:46:20.023Z", "given": true, "wording": "Email me club news and new partner restaurants. I can unsubscribe at any time."}]', NULL, NULL, NULL, NULL, '2026-12-25 21:46:19.961846+00', 5, '2026-12-25 21:46:19.961846+00', '2026-12-25 21:46:20.023+00', NULL);
INSERT INTO public.subscribers VALUES ('78c9bc17-56d4-42b0-a64e-bacc80c258f9', 'waitlist', 'invited', 'Zoë O’invited', 'invited@example.org', '97214', 'monthly', false, '[]', NULL, NULL, NULL, NULL, '2026-12-25 21:46:19.52744+00', 1, '2026-12-25 21:46:19.52744+00', '2026-12-25 21:46:19.614+00', '2026-12-25 21:46:21.162679+00');
INSERT INTO public.subscribers VALUES ('71e43d6c-2fac-42ea-af78-830118cc8301', 'waitlist', 'confirmed', 'Zoë O’moving', 'moving@example.org', '97214', 'quarterly', false, '[]', NULL, NULL, NULL, NULL, '2026-12-25 21:46:20.160748+00', 7, '2026-12-25 21:46:20.160748+00', '2026-12-25 21:46:20.223+00', NULL);
INSERT INTO public.subscribers VALUES ('2256c9a5-73e2-4c6c-8a2e-a0bdf5be1b4e', 'waitlist', 'unconfirmed', 'Not Yet', 'unconfirmed@example.org', '', 'quarterly', true, '[]', NULL, NULL, NULL, NULL, '2026-12-25 21:46:20.254689+00', NULL, '2026-12-25 21:46:20.254689+00', NULL, NULL);
INSERT INTO public.subscribers VALUES ('d5f8efda-79fb-47cd-af9c-9c74636bf652', 'application', 'waiting', 'Test Owner', 'cancelled@example.org', '1200 SE Ex', 'RESTAURANT: Quiet Cafe', false, '[]', '{"about": "Dumplings, made by hand.", "phone": "(503) 555-0142", "website": "https://kitchen.example", "full_address": "1200 SE Example St, Portland, OR 97214", "restaurant_name": "Quiet Cafe"}', '7SlCEH9IadmPg1zKmTatthgBGNPvh1AE4rdzGprvswY', NULL, NULL, '2026-12-25 21:46:21.2857+00', NULL, NULL, NULL, NULL);
INSERT INTO public.subscribers VALUES ('0cb1a4cb-97ba-4e6f-ad99-876bb6b152ee', 'waitlist', 'unconfirmed', 'Just Now', 'unconfirmed.late@example.org', '', 'quarterly', false, '[]', NULL, NULL, NULL, NULL, '2026-12-25 21:46:21.331917+00', NULL, '2026-12-25 21:46:21.331917+00', NULL, NULL);
SELECT pg_catalog.setval('public.migrations_id_seq', 8, true);
SELECT pg_catalog.setval('public.waitlist_place', 7, true);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.letters
    ADD CONSTRAINT letters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mail_outcomes
    ADD CONSTRAINT mail_outcomes_pkey PRIMARY KEY (outcome);
ALTER TABLE ONLY public.mail_workers
    ADD CONSTRAINT mail_workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mailings
    ADD CONSTRAINT mailings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.operator_actions
    ADD CONSTRAINT operator_actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (sid);
ALTER TABLE ONLY public.sign_ups
    ADD CONSTRAINT sign_ups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.subscribers
    ADD CONSTRAINT subscribers_pkey PRIMARY KEY (id);
CREATE INDEX accounts_created ON public.accounts USING btree (created_at);
CREATE UNIQUE INDEX accounts_email ON public.accounts USING btree (email);
CREATE INDEX accounts_operators ON public.accounts USING btree (role) WHERE (role = 'operator'::text);
CREATE INDEX accounts_search ON public.accounts USING gin (email public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
CREATE INDEX operator_actions_at ON public.operator_actions USING btree (at);
CREATE INDEX outbox_about ON public.outbox USING btree (about_id);
CREATE INDEX outbox_created ON public.outbox USING btree (created_at);
CREATE INDEX outbox_due ON public.outbox USING btree (priority, due_at) WHERE (state = 'waiting'::text);
CREATE INDEX outbox_kind ON public.outbox USING btree (kind, created_at);
CREATE UNIQUE INDEX outbox_mailing ON public.outbox USING btree (mailing_id, about_id) WHERE (mailing_id IS NOT NULL);
CREATE INDEX outbox_not_sent ON public.outbox USING btree (state, created_at) WHERE (state <> 'sent'::text);
CREATE INDEX outbox_recipient ON public.outbox USING btree (recipient, kind, created_at);
CREATE INDEX outbox_search ON public.outbox USING gin (recipient public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
CREATE INDEX sessions_account ON public.sessions USING btree (((sess ->> 'accountId'::text)));
CREATE UNIQUE INDEX sign_ups_email ON public.sign_ups USING btree (email);
CREATE INDEX subscribers_applications ON public.subscribers USING btree (status, created_at) WHERE (kind = 'application'::text);
CREATE INDEX subscribers_applied ON public.subscribers USING btree (created_at) WHERE (kind = 'application'::text);
CREATE INDEX subscribers_kind ON public.subscribers USING btree (kind);
CREATE INDEX subscribers_line ON public.subscribers USING btree (place, created_at) WHERE (kind = 'waitlist'::text);
CREATE INDEX subscribers_line_by_status ON public.subscribers USING btree (status, place, created_at) WHERE (kind = 'waitlist'::text);
CREATE UNIQUE INDEX subscribers_open_application ON public.subscribers USING btree (fingerprint) WHERE ((kind = 'application'::text) AND (decided_at IS NULL));
CREATE INDEX subscribers_search ON public.subscribers USING gin ((((((name || ' '::text) || email) || ' '::text) || COALESCE((((metadata ->> 'restaurant_name'::text) || ' '::text) || (metadata ->> 'full_address'::text)), zip))) public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
CREATE UNIQUE INDEX subscribers_waitlist_email ON public.subscribers USING btree (email) WHERE (kind = 'waitlist'::text);
CREATE TRIGGER tally_deleted AFTER DELETE ON public.subscribers REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_subscribers('-1');
CREATE TRIGGER tally_inserted AFTER INSERT ON public.subscribers REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_subscribers('1');
CREATE TRIGGER tally_updated_from AFTER UPDATE ON public.subscribers REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_subscribers('-1');
CREATE TRIGGER tally_updated_to AFTER UPDATE ON public.subscribers REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_subscribers('1');
