import type { CSSProperties } from 'vue'
import type { TeamColour } from '@shared/seating/team-names'

const light = (background: string): CSSProperties => ({ background })
const dark = (background: string): CSSProperties => ({ background, color: '#ffffff' })

/** For a card's heading. Each gives its words a contrast of at least 4.5 to 1. */
export const TEAM_PAINTS: Record<TeamColour, CSSProperties> = {
  Red: dark('#c8281e'),
  Blue: dark('#1c62d6'),
  Green: dark('#1b7f37'),
  Yellow: light('#ffe433'),
  Purple: dark('#7a35b8'),
  Orange: light('#ff8f26'),
  Pink: light('#ff9fcb'),
  Silver: light('#bcc3cb'),
  Black: dark('#000000'),
  White: light('#ffffff'),
  Brown: dark('#774722'),
  Teal: dark('#0b7b80'),
  Lime: light('#a8e63a'),
  Navy: dark('#16286b'),
  Gold: light('#d4a526'),
}
