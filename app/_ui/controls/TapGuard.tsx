'use client';

import { useEffect, type ReactNode } from 'react';
import { pauses } from '@/app/_platform/browser/surroundings';
import { observable } from '@/app/_platform/storage/observable';
import styles from './TapGuard.module.css';

const DOUBLE_TAP_MS = 350;
const CONTROL = 'a, button, summary, label, dialog, [role=button]';
// A second tap selects a word in a field, and counts on a control such as a stepper.
const TAKES_REPEATS = '[data-repeats], textarea, select, input:not([type=checkbox], [type=radio])';

const spot = observable<{ left: number; top: number } | null>(null);

const isGuarded = ({ target }: Event): boolean =>
  target instanceof Element && target.closest(CONTROL) !== null && target.closest(TAKES_REPEATS) === null;

function coverTap(event: MouseEvent): void {
  // The keyboard and a script click without a position.
  if (event.detail === 0 || !isGuarded(event)) return;
  const tapped = { left: event.clientX, top: event.clientY };
  spot.set(tapped);
  // Counted from the next frame, since a slow phone may hold the second tap back while it draws the first.
  requestAnimationFrame(() => pauses.setTimeout(() => spot.read() === tapped && spot.set(null), DOUBLE_TAP_MS));
}

function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && isGuarded(event)) event.preventDefault();
}

function listen(): void {
  window.addEventListener('click', coverTap, true);
  window.addEventListener('keydown', ignoreHeldEnter, true);
}

/**
 * Covers the spot of a tap for a moment, so that the rest of a double tap reaches nothing, whatever appears there.
 * A modal dialog lies above the whole page, so it holds a second one.
 */
export function TapGuard(): ReactNode {
  const covered = spot.useValue();
  useEffect(listen, []);
  return (
    covered && (
      <span
        className={styles.cover}
        style={covered}
        data-repeats
        onMouseDown={(event) => event.preventDefault()}
        onClick={(event) => event.stopPropagation()}
      />
    )
  );
}
