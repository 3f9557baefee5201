import { Component, createRef, type ReactElement, type ReactNode } from 'react';
import { isCalm } from '@/app/_platform/browser/calm';

interface Props {
  /** Changes whenever the cards may have changed places. */
  order: string;
  /** Places are measured within this element, so a card does not slide when the whole of it moves. */
  children: ReactElement;
}

type Places = Map<string | undefined, { element: HTMLElement; x: number; y: number }>;

const UNBOXED = { display: 'contents' };
const SLIDE = { duration: 400, easing: 'cubic-bezier(0.2, 0.9, 0.3, 1)' };

/**
 * Each element within that has `data-slides="CARD"` slides from that card's old place to its new one.
 * A class, because no hook runs just before React changes the page.
 */
export class Sliding extends Component<Props> {
  private readonly wrapper = createRef<HTMLDivElement>();

  private places(): Places {
    const frame = this.wrapper.current?.firstElementChild;
    if (!frame) return new Map();
    const { left, top, width } = frame.getBoundingClientRect();
    return new Map(
      Array.from(frame.querySelectorAll<HTMLElement>('[data-slides]'), (element) => {
        const { x, y } = element.getBoundingClientRect();
        // From the middle, which stays put when a centred row gets narrower.
        return [element.dataset.slides, { element, x: x - left - width / 2, y: y - top }];
      }),
    );
  }

  override getSnapshotBeforeUpdate({ order }: Props): Places | null {
    if (order === this.props.order || isCalm()) return null;
    const places = this.places();
    // A card that is under way starts again from where it is.
    places.forEach(({ element }) => element.getAnimations().forEach((slide) => slide.cancel()));
    return places;
  }

  override componentDidUpdate(_props: Props, _state: unknown, before: Places | null): void {
    if (!before) return;
    for (const [card, { element, x, y }] of this.places()) {
      const from = before.get(card);
      if (from && (from.x !== x || from.y !== y))
        element.animate({ translate: [`${from.x - x}px ${from.y - y}px`, '0 0'] }, SLIDE);
    }
  }

  override render(): ReactNode {
    return (
      <div ref={this.wrapper} style={UNBOXED}>
        {this.props.children}
      </div>
    );
  }
}
