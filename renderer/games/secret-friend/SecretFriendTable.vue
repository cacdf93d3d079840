<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { Event } from '@shared/games/secret-friend/state'
import { onHappening } from '@renderer/table/happenings'
import { useSounds } from '@renderer/ui/sounds'
import { namer } from '@renderer/ui/wording'
import CardBoard from '../people/CardBoard.vue'
import type { Laid } from '../people/laid'
import PeopleScene from '../people/PeopleScene.vue'
import PersonCard from '../people/PersonCard.vue'
import { cueOf } from './cue'
import FriendReveal from './FriendReveal.vue'
import { numberOf, type SecretFriendMatch } from './match'
import QuestionList from './QuestionList.vue'

/** By the number of cards left, so that they grow as the board thins out. */
const COLUMNS = [1, 1, 2, 3, 2, 3, 3, 4, 4, 3, 4, 4, 4]

const props = defineProps<{ match: SecretFriendMatch }>()
const sound = useSounds()
const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const columns = computed(() => COLUMNS[table.value.left.length] ?? 4)

onHappening<Event>((events) => events.some(({ type }) => type === 'friend-safe') && sound('win'))

const cards = computed((): Laid[] =>
  table.value.left.map((card) => {
    const laid = { card, number: numberOf(table.value, card) }
    if (props.match.finished || !('batch' in phase.value)) return laid
    if (phase.value.batch.includes(card)) return { ...laid, tag: 'Out', tone: 'bad' }
    return phase.value.kind === 'suspense' ? { ...laid, tone: 'dim' } : laid
  }),
)

const questions = computed(() => [
  ...table.value.questions,
  ...('batch' in phase.value ? [phase.value] : []),
])

function story(won: boolean): string {
  const asked = table.value.questions.length
  return won
    ? `The last one left, after ${counted(asked, 'question')}`
    : `Removed after question ${asked}, with ${counted(table.value.left.length, 'other')} left`
}
</script>

<template>
  <PeopleScene
    :match="match"
    :cue="cueOf(match)"
    :aside="match.finished ? 'Secret Friend' : `Secret Friend · ${table.left.length} left`"
  >
    <div class="layout">
      <div class="people" :class="[phase.kind, { few: cards.length <= columns }]">
        <FriendReveal
          v-if="phase.kind === 'revealed'"
          :card="phase.friend"
          :number="numberOf(table, phase.friend)"
          :keeper="namer(match.names)(table.keeper)"
          :won="phase.won"
          :story="story(phase.won)"
        />
        <CardBoard v-else v-slot="{ laid }" :cards="cards" :columns="columns">
          <PersonCard v-bind="laid" :class="{ marked: laid.tone === 'bad' }" />
        </CardBoard>
      </div>
      <div v-for="along in ['side', 'foot'] as const" :key="along" :class="`at-${along}`">
        <QuestionList
          :key="questions.length"
          :questions="questions"
          :names="match.names"
          :along="along"
        />
      </div>
    </div>
  </PeopleScene>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template: minmax(0, 1fr) 5.3em / minmax(0, 1fr);
  gap: 0.6em;
  height: 100%;
  font-size: var(--text-floor);
}

.at-side {
  display: none;
}

.at-foot {
  display: grid;
  grid-template: 100% / 100%;
}

/* Only a wide screen has room for the questions beside twelve cards and all their facts. */
@container (aspect-ratio > 1.7) {
  .layout {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 15em;
    gap: 0.9em;
  }

  .at-side {
    display: grid;
    grid-template: 100% / 100%;
  }

  .at-foot {
    display: none;
  }
}

.few:not(.revealed) {
  align-self: center;
  height: 54cqh;
}

.people .marked {
  background: #ffdcd5;
}

.suspense .marked {
  animation: tremble 220ms ease-in-out infinite alternate;
}

@keyframes tremble {
  from {
    rotate: -1.2deg;
  }

  to {
    rotate: 1.2deg;
  }
}
</style>
