import { isCalm } from './calm';

export function bringIntoView(element: Element | null | undefined, block: ScrollLogicalPosition): void {
  element?.scrollIntoView({ block, behavior: isCalm() ? 'instant' : 'smooth' });
}
