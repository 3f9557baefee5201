'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { useRulesName } from '@/app/_platform/rules/useRules';
import { patchStored, useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { GRAMMARS, LOCALES, type Locale } from '@/lib/language';
import { SETTINGS } from '@/lib/storage/display-settings';
import { Choice, Switch } from '@/app/_ui/controls/Choice';
import { Modal } from '@/app/_ui/layout/Dialog';
import styles from './Header.module.css';
import { Icon } from '@/app/_ui/Icon';
import { LOGO, pathOf, withBase } from '@/app/_platform/browser/paths';
import { switchPattern, usePattern } from '@/app/_platform/pattern/usePattern';
import { PATTERNS } from '@/lib/storage/patterns';
import { SECTIONS } from './sections';

function SectionLinks({ onFollow }: { onFollow?: () => void }): ReactNode {
  const { t, locale } = useSpeaker();
  const pathname = usePathname();
  return SECTIONS.map((section) => (
    <Link
      key={section}
      href={pathOf(locale, section)}
      aria-current={pathname.startsWith(pathOf(locale, section)) ? 'page' : undefined}
      onClick={onFollow}
    >
      {t(`shell.nav.${section}`)}
    </Link>
  ));
}

function OtherLanguage({ other }: { other: Locale }): ReactNode {
  const { locale } = useSpeaker();
  const href = withBase(usePathname().replace(`/${locale}`, `/${other}`));
  // The fragment may hold a position or a rule set, and only the browser knows it.
  return (
    <a
      href={href}
      lang={other}
      hrefLang={other}
      onClick={(event) => (event.currentTarget.href = href + location.search + location.hash)}
    >
      {GRAMMARS[other].name}
    </a>
  );
}

function Menu({ onClose }: { onClose: () => void }): ReactNode {
  const { t, locale } = useSpeaker();
  const { labels } = useStored(SETTINGS);
  const pattern = usePattern();
  useEffect(() => {
    window.addEventListener('popstate', onClose);
    return () => window.removeEventListener('popstate', onClose);
  }, [onClose]);
  return (
    <Modal title={t('shell.menu')} className={styles.menu} onClose={onClose}>
      <nav aria-label={t('shell.menu')}>
        <SectionLinks onFollow={onClose} />
        <Link href={pathOf(locale, 'crib')} prefetch={false} onClick={onClose}>
          {t('shell.nav.crib')}
        </Link>
        <Link href={pathOf(locale, 'data')} onClick={onClose}>
          {t('shell.nav.data')}
        </Link>
        {LOCALES.map((other) => other !== locale && <OtherLanguage key={other} other={other} />)}
      </nav>
      <Switch checked={labels} onChange={(checked) => patchStored(SETTINGS, { labels: checked })}>
        {t('shell.card-labels')}
      </Switch>
      <div className={styles.patterns}>
        <Choice
          legend={t('pattern.legend')}
          options={PATTERNS}
          value={pattern}
          labelOf={(each) => t(`pattern.name.${each}`)}
          onChange={switchPattern}
        />
      </div>
      <button type="button" className={styles.closeMenu} aria-label={t('shell.close')} onClick={onClose}>
        <Icon name="cross" />
      </button>
    </Modal>
  );
}

export function Header(): ReactNode {
  const { t, locale } = useSpeaker();
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  const rulesName = useRulesName();
  return (
    <header className={styles.header} data-surround>
      <a className={styles.skip} href="#content">
        {t('shell.skip')}
      </a>
      <div className={styles.bar}>
        <Link className={styles.brand} href={pathOf(locale)} aria-label={t('shell.home')}>
          <img src={LOGO} alt="" width={32} height={32} />
          <span>Watten</span>
        </Link>
        <nav className={styles.inline} aria-label={t('shell.sections')}>
          <SectionLinks />
        </nav>
        <Link className={styles.rules} href={pathOf(locale, 'rules')} data-pending={!useIsLive() || undefined}>
          <Icon name="place" />
          <span className="unseen">{t('shell.active-rules')} </span>
          <span className={styles.rulesName}>{rulesName}</span>
        </Link>
        <button
          type="button"
          className={styles.menuButton}
          aria-haspopup="dialog"
          aria-label={t('shell.menu')}
          onClick={() => setIsMenuOpen(true)}
        >
          <Icon name="menu" />
        </button>
      </div>
      {isMenuOpen && <Menu onClose={() => setIsMenuOpen(false)} />}
    </header>
  );
}
