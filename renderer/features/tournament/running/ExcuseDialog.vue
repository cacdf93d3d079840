<script setup lang="ts">
import { computed } from 'vue'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import type { Entrant } from '@shared/tournament/tournament'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { excuseFromHeat, type Excused } from './excusing'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView; heat: HeatView }>()
const running = useRunning()

const isOfRounds = computed(() => props.heat.bracket === 'rounds')

/** Each entrant, and then all of them at once while they stand alike. */
const rows = computed(() => {
  const each = props.heat.seats.flatMap(({ entrant, gone, excused }) =>
    entrant === null || (gone && !excused)
      ? []
      : { name: running.nameOf(entrant), entrants: [entrant], excused },
  )
  const [first, ...others] = each
  if (!first || others.length === 0 || others.some(({ excused }) => excused !== first.excused)) {
    return each
  }
  const name = others.length === 1 ? 'Both' : 'All of them'
  return [...each, { ...first, name, entrants: each.flatMap(({ entrants }) => entrants) }]
})

function choicesFor(now: Excused): { as: Excused; label: string }[] {
  const choices = [
    { as: 'forfeit' as const, label: 'Forfeit' },
    ...(isOfRounds.value ? [{ as: 'bye' as const, label: 'Bye' }] : []),
  ]
  return choices.map((choice) =>
    choice.as === now ? { as: null, label: 'Play after all' } : choice,
  )
}

function choose(entrants: Entrant[], as: Excused): void {
  const { view, heat } = props
  running.typed = ''
  running.closeDialog()
  void excuseFromHeat(view, heat, entrants, as)
}
</script>

<template>
  <ModalDialog :title="`Who is not playing ${heat.title}?`" @close="running.closeDialog">
    <!-- With the focus on a button, a second Enter would forfeit. -->
    <p v-focus tabindex="-1" class="hint">
      <template v-if="isOfRounds">
        A forfeit comes last in this heat, and a bye is one that they asked for. Either way they
        stay in the tournament, and the league counts no game for them.
      </template>
      <template v-else>
        A forfeit loses this heat, and the league counts no game for them. If all forfeit, nobody
        goes on.
      </template>
    </p>
    <ul class="stack">
      <li v-for="{ name, entrants, excused } in rows" :key="entrants.join()" class="row">
        <b class="grow"
          ><bdi>{{ name }}</bdi></b
        >
        <KeyButton
          v-for="{ as, label } in choicesFor(excused)"
          :key="label"
          :aria-label="`${label}: ${name}`"
          @press="choose(entrants, as)"
        >
          {{ label }}
        </KeyButton>
      </li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
p {
  outline: none;
}

li > button {
  min-width: 6.5rem;
}
</style>
