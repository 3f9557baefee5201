import { PRESETS } from '@/lib/house/settings/presets';
import { puzzleOf } from '@/lib/learning/puzzles/draft';

const LAST_TRICK = 'E7 E8 E9 E10';

/** The reader leads three Kritische. The others raise before the third, and give up whenever they have to answer late. */
export const THREE_KRITISCHE = puzzleOf('whole-game', {
  difficulty: 1500,
  task: {
    kind: 'ShouldYouRaise',
    opponent: 'bluffer',
    position: {
      rules: PRESETS.standard,
      schlag: 'O',
      trumpf: 'L',
      seat: 0,
      hand: ['HK', 'S7', 'E7', 'H9', 'S8'],
      history: [],
      score: [0, 0],
    },
  },
  sequel: {
    r: '1:go',
    s: 'HK H8 H10 HU',
    sr: '1:hold S7 S9 S10 SU 3:raise',
    srhr: '1:go',
    srhs: LAST_TRICK,
    ss: 'S7 S9 S10 SU 1:raise',
    sshr: '1:go',
    sshs: LAST_TRICK,
  },
});
