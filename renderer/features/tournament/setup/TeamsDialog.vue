<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { byName, counted } from '@shared/base/text'
import type { EntrantView } from '@shared/protocol/tournaments'
import { pairsWithin, seatWishes, withWishes } from '@shared/seating/wishes'
import { drawTeams, LARGEST_TEAM } from '@shared/tournament/planning/teams'
import { useDraft } from '@renderer/link/draft'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { membersToName } from '@renderer/ui/team-members'
import { useCheckIn } from './check-in'
import CountField from './CountField.vue'
import { useEntering, type Entry } from './entering'

const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const checkIn = useCheckIn()
const { regroup } = useEntering()
const draft = useDraft(
  () => `teams:${checkIn.view.id}`,
  () => ({ picked: [] as string[], teamName: '', size: 2 }),
)

const entrants = computed(() => checkIn.view.entrants.toSorted(byName))
const alone = computed(() => entrants.value.filter(({ players }) => players.length === 1))
const teams = computed(() => entrants.value.filter(({ players }) => players.length > 1))
const picked = computed(() => alone.value.filter(({ id }) => draft.value.picked.includes(id)))

const namesIn = (entrants: EntrantView[]): string[] =>
  entrants.flatMap(({ players }) => players.map(({ name }) => name))
const oneEach = (entrants: EntrantView[]): Entry[] =>
  namesIn(entrants).map((name) => ({ players: [name] }))

function toggle(id: string): void {
  const others = draft.value.picked.filter((each) => each !== id)
  draft.value.picked = others.length < draft.value.picked.length ? others : [...others, id]
}

async function makeTeam(): Promise<void> {
  if (picked.value.length < 2) return
  const team = {
    players: namesIn(picked.value),
    teamName: draft.value.teamName.trim() || undefined,
  }
  if (await regroup(picked.value, [team])) Object.assign(draft.value, { picked: [], teamName: '' })
}

function draw(): void {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1))
  const players = alone.value.flatMap((entrant) => entrant.players)
  const wishes = seatWishes(
    room.wishes,
    players.map(({ id }) => id),
  )
  const drawn = withWishes(drawTeams([...players.keys()], draft.value.size, seed), wishes)
  void regroup(
    alone.value,
    drawn.map((team) => ({ players: team.map((player) => at(players, player).name) })),
  )
}

function holdsKeptApart({ players }: EntrantView): boolean {
  return (
    pairsWithin(
      room.wishes,
      players.map(({ id }) => id),
    ).length > 0
  )
}
</script>

<template>
  <ModalDialog title="Make teams" wide @close="emit('close')">
    <template v-if="alone.length > 0">
      <p class="hint">Press a team’s players, or draw teams from all who have none.</p>
      <div class="row names" role="group" aria-label="Without a team">
        <KeyButton
          v-for="{ id, name } in alone"
          :key="id"
          :aria-pressed="draft.picked.includes(id)"
          @press="toggle(id)"
        >
          <bdi>{{ name }}</bdi>
        </KeyButton>
      </div>
      <div class="row making">
        <input
          v-model="draft.teamName"
          class="grow"
          aria-label="Team’s name"
          placeholder="Team’s name, if any"
          autocomplete="off"
          dir="auto"
          @keydown.enter.exact="makeTeam"
        />
        <KeyButton primary :disabled="picked.length < 2" @press="makeTeam">Make the team</KeyButton>
        <span class="grow" />
        <CountField v-model="draft.size" label="Players per team" :min="2" :max="LARGEST_TEAM" />
        <KeyButton :disabled="alone.length < 2" @press="draw">Draw teams</KeyButton>
      </div>
    </template>
    <template v-if="teams.length > 0">
      <h3 class="eyebrow">{{ counted(teams.length, 'team') }}</h3>
      <ul class="pairs teams" :class="{ only: alone.length === 0 }" aria-label="Teams">
        <li v-for="team in teams" :key="team.id" class="row">
          <KeyButton
            :aria-label="`Split up ${team.name}`"
            @press="regroup([team], oneEach([team]))"
          >
            Split up
          </KeyButton>
          <span class="grow">
            <bdi>{{ team.name }}</bdi>
            <span v-if="membersToName(team)" class="hint"> · {{ membersToName(team) }} </span>
            <span v-if="holdsKeptApart(team)" class="warning">
              Two of them are to be kept apart.</span
            >
          </span>
        </li>
      </ul>
    </template>
    <template #actions>
      <KeyButton v-if="teams.length > 1" @press="regroup(teams, oneEach(teams))"
        >Split up all</KeyButton
      >
      <KeyButton :primary="alone.length === 0" @press="emit('close')">Done</KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.names,
.teams {
  flex-wrap: wrap;
  max-height: 11rem;
  padding: 0.25rem;
  overflow-y: auto;
}

.teams.only {
  max-height: 60vh;
}

.making {
  align-items: end;
}
</style>
