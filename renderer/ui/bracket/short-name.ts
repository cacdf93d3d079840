type Shortening = (first: string, last: string) => string

const initial = (word: string): string => `${Array.from(word)[0]}.`

/** The room knows people by their first names, so that is tried first. */
const SHORTENINGS: Shortening[] = [
  (first, last) => `${first} ${initial(last)}`,
  (first, last) => `${initial(first)} ${last}`,
]

function shortenedBy(shorten: Shortening, name: string): string {
  const words = name.split(' ')
  const [first, last] = [words[0], words.at(-1)]
  // A nickname in brackets, or a number, is what tells its owner apart.
  const isPlain = words.length > 1 && words.every((word) => /^\p{L}/u.test(word))
  return isPlain && first && last ? shorten(first, last) : name
}

/** "Maximiliana F." or "C. Papadopoulos", if the whole does not fit and nobody else could be meant. */
export function shortName(
  name: string,
  everyone: readonly { name: string }[],
  fits: (text: string) => boolean,
): string {
  if (fits(name)) return name
  const forms = SHORTENINGS.flatMap((shorten) => {
    const short = shortenedBy(shorten, name)
    const isShared = everyone.some(
      (other) => other.name !== name && shortenedBy(shorten, other.name) === short,
    )
    return isShared ? [] : short
  })
  return forms.find(fits) ?? forms[0] ?? name
}
