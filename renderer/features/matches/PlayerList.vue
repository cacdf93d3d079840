<script setup lang="ts">
import { ArrowUp, X } from '@lucide/vue'
import { computed } from 'vue'
import { allowed } from '@renderer/link/allowed'
import { useAnswer } from '@renderer/link/questions'
import { useRoom } from '@renderer/link/room'
import ButtonName from '@renderer/ui/ButtonName.vue'
import { vFocus } from '@renderer/ui/focus'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import TokenFace from '@renderer/ui/show/TokenFace.vue'
import { searchKey } from '@renderer/ui/suggestions'
import { useNewMatch } from './new-match'

const FREE_OFFERED = 24
const REGULARS_OFFERED = 12

const room = useRoom()
const table = useNewMatch()

/** Who is here tonight, and in no game that is still going on. Those at no table come first. */
const free = computed(() => {
  if (room.tablet) return room.tablet.people.map(({ name }) => name)
  const sittings = room.tables.tables.flatMap(({ sitting }) => sitting ?? [])
  const seated = new Set(sittings.flatMap(({ players }) => players.map(({ id }) => id)))
  const finished = sittings.flatMap(({ finished, players }) => (finished ? players : []))
  const waiting = present.value.filter(({ id }) => !seated.has(id))
  return [...waiting, ...finished].map(({ name }) => name)
})
const present = computed(() => room.evening?.attendees.filter(({ goneHome }) => !goneHome) ?? [])
const missing = computed(() => free.value.filter((name) => !table.players.includes(name)))

/** Somebody who is in a game is offered only once their name is being typed. */
const offers = computed(() => {
  const typed = searchKey(table.typed)
  const here = new Set(present.value.map(({ name }) => name))
  const others = room.players
    .filter(({ name, archived }) => !archived && !table.players.includes(name))
    .map(({ name }) => name)
    .filter((name) => (typed ? !free.value.includes(name) : !here.has(name)))
  const matching = (names: string[]): string[] =>
    names.filter((name) => searchKey(name).includes(typed))
  return [
    { title: 'Here and free', names: matching(missing.value).slice(0, FREE_OFFERED) },
    { title: 'Or pick a regular', names: matching(others).slice(0, REGULARS_OFFERED) },
  ].filter(({ names }) => names.length > 0)
})
/** Only while one press would bring them all back. */
const canClear = computed(
  () => table.tooMany && table.players.every((name) => free.value.includes(name)),
)

const foreseen = useAnswer('tokens.foresee', () =>
  allowed('tokens.foresee') && table.players.length > 0 ? { names: [...table.players] } : null,
)
const seats = computed(() =>
  table.players.map((name) => ({
    name,
    token: foreseen.value?.tokens.find((token) => token.name === name),
  })),
)

function moveUp(index: number): void {
  table.players.splice(index - 1, 0, ...table.players.splice(index, 1))
}

function seatRegular(name: string): void {
  if (table.seat(name)) table.typed = ''
}
</script>

<template>
  <section class="box tight stack">
    <h2>Who is playing?</h2>
    <form class="row" @submit.prevent="table.seatTyped">
      <input
        v-model="table.typed"
        v-focus="!room.tablet"
        class="grow"
        aria-label="Player’s name"
        :placeholder="room.tablet ? 'Type a name' : 'Type a name, then Enter'"
        autocomplete="off"
        dir="auto"
      />
      <KeyButton @press="table.seatTyped">Add</KeyButton>
    </form>

    <ol
      v-if="table.players.length > 0"
      class="stack seats"
      :class="{ many: table.tooMany }"
      aria-label="Seats"
    >
      <li v-for="({ name, token }, index) in seats" :key="name" class="row">
        <span v-if="!table.tooMany" class="number">{{ index + 1 }}</span>
        <TokenFace v-if="token" :colour="token.colour" :mark="token.mark" />
        <span class="grow"
          ><bdi>{{ name }}</bdi></span
        >
        <IconButton
          v-if="!table.tooMany"
          :icon="ArrowUp"
          :label="`Move ${name} up`"
          :disabled="index === 0"
          @click="moveUp(index)"
        />
        <IconButton :icon="X" :label="`Remove ${name}`" @click="table.players.splice(index, 1)" />
      </li>
    </ol>
    <p v-if="table.tooMany" class="hint">{{ table.players.length }} people, in any order.</p>
    <p v-else class="hint">
      Add players as they sit, clockwise.
      {{ room.tablet ? 'For teams, ask the staff.' : 'A large group plays in teams.' }}
    </p>
    <KeyButton v-if="missing.length > 1 && !room.tablet" @press="table.players.push(...missing)">
      Add everybody who is free ({{ missing.length }})
    </KeyButton>
    <KeyButton v-if="canClear" @press="table.players = []">Clear the list</KeyButton>

    <template v-for="{ title, names } in offers" :key="title">
      <h3 class="eyebrow">{{ title }}</h3>
      <div class="row regulars" role="group" :aria-label="title">
        <KeyButton v-for="name in names" :key="name" @press="seatRegular(name)"
          ><ButtonName :name="name" :among="names"
        /></KeyButton>
      </div>
    </template>
  </section>
</template>

<style scoped>
.seats {
  gap: 0.25rem;
  font-size: 1.15rem;
  font-weight: 600;
}

.many {
  flex-flow: row wrap;
  column-gap: 0.7rem;
  font-size: 1rem;
}

.many li {
  gap: 0.25rem;
}

.many button {
  width: 1.6rem;
  height: 1.6rem;
}

.number {
  width: 1.5rem;
  color: var(--muted);
  text-align: center;
}

.regulars {
  flex-wrap: wrap;
}

.regulars > * {
  max-width: 100%;
}
</style>
