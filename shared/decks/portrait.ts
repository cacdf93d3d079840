import { drawOne, type Random } from '../base/random'

// The parts keep DiceBear's names. Those that are unfriendly or hide the face are left out.
const HEADS = [
  'afro',
  'bangs',
  'bangs2',
  'bantuKnots',
  'bun',
  'bun2',
  'buns',
  'cornrows',
  'cornrows2',
  'dreads1',
  'dreads2',
  'flatTop',
  'flatTopLong',
  'grayBun',
  'grayMedium',
  'grayShort',
  'hatBeanie',
  'hatHip',
  'hijab',
  'long',
  'longAfro',
  'longBangs',
  'longCurly',
  'medium1',
  'medium2',
  'medium3',
  'mediumBangs',
  'mediumBangs2',
  'mediumBangs3',
  'mediumStraight',
  'mohawk',
  'mohawk2',
  'noHair1',
  'noHair2',
  'noHair3',
  'pomp',
  'shaved1',
  'shaved2',
  'shaved3',
  'short1',
  'short2',
  'short3',
  'short4',
  'short5',
  'turban',
  'twists',
  'twists2',
] as const

const FACES = ['calm', 'cute', 'eatingHappy', 'old', 'smile', 'smileTeethGap'] as const

const BEARDS = [
  'chin',
  'full',
  'full2',
  'full3',
  'full4',
  'goatee1',
  'goatee2',
  'moustache1',
  'moustache2',
  'moustache3',
  'moustache4',
  'moustache5',
  'moustache6',
  'moustache7',
  'moustache9',
] as const

const GLASSES = ['glasses', 'glasses2', 'glasses3', 'glasses4', 'glasses5'] as const

const HAIR = new Map([
  ['black', '2c1b18'],
  ['brown', '724133'],
  ['auburn', 'a55728'],
  ['ginger', 'd9732f'],
  ['blond', 'ecc870'],
  ['grey', 'b4b4b8'],
  ['white', 'f1eeee'],
  ['pink', 'f58cb4'],
  ['blue', '5b9be6'],
])

const SKIN = new Map([
  ['pale', 'ffe3cc'],
  ['light', 'f8d0a8'],
  ['tan', 'e8b384'],
  ['bronze', 'd08b5b'],
  ['brown', 'b0703f'],
  ['deep', '8d5a3b'],
])

const CLOTHES = new Map([
  ['red', 'e8615a'],
  ['orange', 'f79a4b'],
  ['yellow', 'fdd05a'],
  ['green', '6cbf73'],
  ['teal', '3fb5ae'],
  ['blue', '5f8fe0'],
  ['purple', 'a07ad9'],
  ['pink', 'ee85b9'],
])

const BACKGROUNDS = new Map([
  ['sky', 'b6e3f4'],
  ['rose', 'ffd5dc'],
  ['mint', 'c4ecd0'],
  ['lilac', 'd9d0f7'],
  ['lemon', 'fbeaa0'],
  ['aqua', 'b5ebe6'],
])

/** The parts of an Open Peeps drawing. Colours are six hex digits. */
export interface Portrait {
  head: (typeof HEADS)[number]
  hair: string
  skin: string
  face: (typeof FACES)[number]
  clothes: string
  background: string
  beard: (typeof BEARDS)[number] | undefined
  glasses: (typeof GLASSES)[number] | undefined
}

/** Reads `head-hair-skin-face-clothes-background[-beard][-glasses]`, and nothing else. */
export function parsePortrait(description: string): Portrait | undefined {
  const words = description.split('-')

  function takePart<Part extends string>(parts: readonly Part[]): Part | undefined {
    const part = parts.find((name) => name === words[0])
    if (part) words.shift()
    return part
  }

  function takeColour(palette: Map<string, string>): string | undefined {
    return palette.get(words.shift() ?? '')
  }

  const head = takePart(HEADS)
  const hair = takeColour(HAIR)
  const skin = takeColour(SKIN)
  const face = takePart(FACES)
  const clothes = takeColour(CLOTHES)
  const background = takeColour(BACKGROUNDS)
  const beard = takePart(BEARDS)
  const glasses = takePart(GLASSES)

  if (!head || !hair || !skin || !face || !clothes || !background) return undefined
  if (words.length > 0) return undefined
  return { head, hair, skin, face, clothes, background, beard, glasses }
}

/** It has no beard or glasses. */
export function randomPortrait(random: Random): string {
  const parts = [HEADS, HAIR.keys(), SKIN.keys(), FACES, CLOTHES.keys(), BACKGROUNDS.keys()]
  return parts.map((choices) => drawOne(random, [...choices])).join('-')
}
