<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { groupName, groupsIn, membersOfGroups } from '@shared/tournament/groups'
import { firstRoundOf } from '@shared/tournament/planning/first-round'
import type { Entrant } from '@shared/tournament/tournament'
import { useCheckIn } from './check-in'

const checkIn = useCheckIn()

const tables = shallowRef<Entrant[][] | null>([])

// A large Swiss round takes a moment to pair, so typing a name must not pair it again.
watch(
  () => {
    const { setup, occasion } = checkIn.proposal
    return JSON.stringify([checkIn.obstacle, setup.format, setup.range, occasion.entrants])
  },
  () => {
    const { setup, occasion } = checkIn.proposal
    tables.value = checkIn.obstacle ? [] : firstRoundOf(setup, occasion.entrants)
  },
  { immediate: true },
)

const meetings = computed(() => tables.value?.filter((table) => table.length > 1) ?? [])
const resting = computed(() => {
  const playing = new Set(meetings.value.flat())
  return [...checkIn.view.entrants.keys()].filter((entrant) => !playing.has(entrant))
})
const groups = computed(() => {
  const { setup, occasion } = checkIn.proposal
  const { entrants } = occasion
  if (!groupsIn(setup.format)) return null
  return membersOfGroups({ setup, entrants, starters: entrants }).map((members, group) => {
    return { label: groupName(group), entrants: members }
  })
})
const heading = computed(() => (groups.value ? 'The groups' : 'Who meets first'))
const lines = computed(() => [
  ...meetings.value.map((entrants) => ({ label: '', entrants })),
  ...(resting.value.length > 0 ? [{ label: 'No game (a bye):', entrants: resting.value }] : []),
])
</script>

<template>
  <p v-if="!tables" class="hint">
    Who sits with whom is drawn at the start, whatever the list’s order.
  </p>
  <template v-else-if="tables.length > 0">
    <h3 class="eyebrow">{{ heading }}</h3>
    <ul :aria-label="heading">
      <li v-for="({ label, entrants }, index) in groups ?? lines" :key="index">
        <b v-if="label">{{ label }}</b>
        <span v-for="entrant in entrants" :key="entrant">
          <small>{{ entrant + 1 }}</small>&nbsp;<bdi>{{
            checkIn.view.entrants[entrant]?.name
          }}</bdi>
        </span>
      </li>
    </ul>
  </template>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.7rem;
  padding-block: 0.25rem;
  border-top: 1px solid var(--raised);
  font-size: 0.9rem;
}

small {
  color: var(--muted);
}
</style>
