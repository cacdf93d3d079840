<script setup lang="ts">
import { computed, ref } from 'vue'
import { byAlphabet, plainWords } from '@shared/base/text'
import { GAMES } from '@shared/games/registry'
import { copiesOut } from '@shared/library/choosing'
import type { ListedGame } from '@shared/library/shelf-game'
import { copiesText } from '@shared/library/wording'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ChooserDialog from './ChooserDialog.vue'
import GameDialog from './GameDialog.vue'
import GameList from './GameList.vue'
import ImportGames from './import/ImportGames.vue'
import { useSittings } from './shelf'
import { sizeText } from './wording'

const props = defineProps<{ games: ListedGame[] }>()
const emit = defineEmits<{ open: [game: string] }>()
const search = defineModel<string>('search', { required: true })
const sittings = useSittings()
const dialog = ref<'add' | 'choose' | null>(null)

const OURS = GAMES.map(({ id, title, players: { min, max } }) => {
  return { id, title, players: { fewest: min, most: max }, minutes: null }
})

const wordsOf = (text: string): string => plainWords(text) || text.trim()
const indexed = computed(() =>
  props.games
    .toSorted((a, b) => byAlphabet(a.title, b.title))
    .map((game) => ({ game, text: [game.title, ...game.spellings].map(wordsOf).join('\n') })),
)
const words = computed(() => wordsOf(search.value).split(' '))
const isFound = (text: string): boolean => words.value.every((word) => text.includes(word))
const found = computed(() => indexed.value.flatMap(({ game, text }) => (isFound(text) ? game : [])))
const own = computed(() => found.value.filter(({ copies }) => copies > 0))
const others = computed(() => found.value.filter(({ copies }) => copies === 0))
const ours = computed(() => OURS.filter(({ title }) => isFound(wordsOf(title))))
const isUnknown = computed(() => found.value.length + ours.value.length === 0)
const outOf = computed(() => copiesOut(sittings.value))

function stockText({ title, copies }: ListedGame): string {
  const out = Math.min(copies, outOf.value(title))
  if (copies === 1) return out > 0 ? 'out' : ''
  return out > 0 ? `${out}\u00a0of\u00a0${copies}\u00a0out` : copiesText(copies)
}

const detailOf = (game: ListedGame): string =>
  [sizeText(game), stockText(game)].filter(Boolean).join(' · ')

function have(game: ListedGame): void {
  void send('library.save', { was: game.title, game: { ...game, copies: 1 } })
}
</script>

<template>
  <div class="tools row">
    <input
      v-model="search"
      class="grow"
      type="search"
      aria-label="Find a game"
      placeholder="Find a game"
      dir="auto"
    />
    <KeyButton :primary="!isUnknown" @press="dialog = 'choose'">What can we play?</KeyButton>
    <KeyButton v-if="allowed('library.save')" :primary="isUnknown" @press="dialog = 'add'">
      Add a game
    </KeyButton>
    <ImportGames v-if="allowed('import.applyGames')" @imported="search = ''" />
  </div>
  <p v-if="isUnknown" class="box" role="status">No game in the library has that title.</p>
  <div v-else class="columns">
    <div class="stack">
      <GameList
        v-if="own.length > 0 || !search"
        title="On the shelf"
        :games="own"
        :detail-of="detailOf"
        @open="emit('open', $event.title)"
      >
        <template v-if="own.length === 0" #note>
          Nothing yet. A game joins the shelf when it is first played{{
            allowed('library.save') ? ', when you add it, or when you press “We have this”' : ''
          }}.
        </template>
      </GameList>
      <GameList
        v-if="ours.length > 0"
        title="Dealt by Close Call"
        :games="ours"
        :detail-of="sizeText"
        @open="emit('open', $event.id)"
      />
    </div>
    <GameList
      v-if="others.length > 0"
      class="others"
      title="Not on the shelf"
      :games="others"
      :detail-of="sizeText"
      @open="emit('open', $event.title)"
    >
      <template v-if="allowed('library.save')" #action="{ game }">
        <KeyButton :aria-label="`We have this: ${game.title}`" @press="have(game)">
          We have this
        </KeyButton>
      </template>
    </GameList>
  </div>
  <GameDialog
    v-if="dialog === 'add'"
    :title="isUnknown ? search.trim() : ''"
    @close="dialog = null"
    @saved="emit('open', $event)"
  />
  <ChooserDialog v-if="dialog === 'choose'" @close="dialog = null" @pick="emit('open', $event)" />
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
}

.tools input {
  flex-basis: 12rem;
}

.columns {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  align-items: start;
  gap: 0.8rem;
}

.columns > :only-child {
  grid-column: 1 / -1;
}

.stack {
  gap: 0.8rem;
}

.stack:empty {
  display: none;
}

@media (max-width: 800px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
