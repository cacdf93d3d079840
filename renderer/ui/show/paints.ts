import type { CSSProperties } from 'vue'
import type { TeamColour } from '@shared/seating/team-names'

const light = (background: string): CSSProperties => ({ background, color: 'var(--ink)' })
const dark = (background: string): CSSProperties => ({ background, color: '#ffffff' })

/** For a player token, and a team's heading. Each has a contrast of at least 4.5 to 1. */
export const PAINTS: Record<TeamColour, CSSProperties> = {
  Red: dark('#dc2a22'),
  Blue: light('#4db2ff'),
  Green: light('#2fbf5b'),
  Yellow: light('#ffe433'),
  Purple: dark('#8b45dd'),
  Orange: light('#ff8f26'),
  Pink: light('#ff9fcb'),
  Silver: light('#bcc3cb'),
  Black: dark('#000000'),
  White: light('#ffffff'),
  Brown: dark('#774722'),
  Teal: dark('#0b7b80'),
  Lime: light('#b9f04d'),
  Navy: dark('#1d3490'),
  Gold: light('#d4a526'),
}

/** For confetti and bunting. */
export const PARTY_COLOURS = ['var(--attention)', '#ff8a75', '#6fcfff', '#8fe388', '#d3a6ff']
