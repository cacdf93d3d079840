<script setup lang="ts">
import type { Person } from '@shared/decks/deck'
import { portraitPath } from '@renderer/ui/portraits'
import { factTicker } from './fact-ticker'

/** The built-in people's names and facts are short, and make sense without their labels. */
defineProps<{ person: Person; chosen: string | null }>()
</script>

<template>
  <div class="face" :class="{ single: chosen }">
    <img :src="portraitPath(person)" alt="" />
    <h3 dir="auto">{{ person.name }}</h3>
    <p v-if="chosen" class="chosen">{{ chosen }}</p>
    <dl v-else>
      <div
        v-for="({ label, text }, index) in person.facts"
        :key="label"
        :class="{ turn: index === factTicker % person.facts.length }"
      >
        <dt>{{ label }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
/* One em is the smallest text allowed, so each step below asks how many lines of it there is room for. */

/* Smallest: a portrait and a name. */
.face {
  position: relative;
  display: grid;
  grid-template: 'portrait' minmax(0, 1fr) 'name' auto 'facts' auto / minmax(0, 1fr);
  height: 100%;
  padding: 0.15em;
  overflow: hidden;
  line-height: 1.06;
}

img {
  grid-area: portrait;
  place-self: center;
  height: 100%;
  max-height: 94cqw;
  min-height: 0;
  border-radius: 50%;
  aspect-ratio: 1;
}

h3 {
  grid-area: name;
  align-self: center;
  overflow: hidden;
  font-size: 1em;
  line-height: 1.2;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}

dl {
  display: none;
  grid-area: facts;
  font-weight: 500;
  letter-spacing: -0.02em;
}

dt {
  display: none;
  color: #4d5963;
  font-weight: 400;
}

.chosen {
  grid-area: facts;
  align-self: center;
  font-size: max(1em, min(11cqw, 18cqh));
  font-weight: 700;
  text-align: center;
}

/* Too narrow for a long word in bold. */
@container person (width < 6em) {
  .chosen {
    margin-inline: -0.15em;
    font-weight: 500;
  }
}

/* Too flat for a portrait above the name. */
@container person (height < 3.2em) {
  .face {
    grid-template: 'portrait name' minmax(0, 1fr) 'portrait facts' auto / auto minmax(0, 1fr);
    column-gap: 0.25em;
  }

  img {
    max-height: 22cqw;
  }

  h3 {
    text-align: start;
  }
}

/* The facts take turns. */
@container person ((width >= 7em) and (height >= 5.6em)) or ((width >= 5.8em) and (height >= 9em)) {
  dl {
    display: grid;
    place-items: center;
    height: max(2.2em, 36cqh);
    text-align: center;
  }

  dl div:not(.turn) {
    display: none;
  }
}

/* Every fact, run together. */
@container person ((width >= 17em) and (height >= 5.9em)) or ((width >= 13.5em) and (height >= 7em)) or ((width >= 11em) and (height >= 8.2em)) or ((width >= 9.6em) and (height >= 9.2em)) or ((width >= 7.6em) and (height >= 11.6em)) {
  .face {
    grid-template: 'portrait name' auto 'facts facts' 1fr / auto minmax(0, 1fr);
    column-gap: 0.3em;
    padding: 0.15em 0.4em 0.25em;
  }

  img {
    height: clamp(1.3em, 100cqh - 9.4em, 24cqw);
  }

  h3 {
    font-size: clamp(1em, min(10cqw, 100cqh - 9.6em), 2.2em);
    text-align: start;
  }

  dl {
    display: block;
    place-items: normal;
    align-self: center;
    height: auto;
    text-align: start;
  }

  dl div:not(.turn),
  dl .turn,
  dd {
    display: inline;
  }

  dl div:not(:last-child) dd::after {
    content: '\a0· ';
    color: #b34700;
    font-weight: 800;
  }
}

/* Only just wide enough for a step, where the wordiest people would run off the card. */
@container person (9.6em <= width < 11.6em) or (14.6em <= width < 15.3em) {
  dl {
    margin-inline: -0.25em;
    letter-spacing: -0.03em;
    word-spacing: -0.08em;
  }
}

/* So wide that the portrait can stand beside all the words. */
@container person (width >= 16em) and (8.2em <= height < 10.2em) {
  .face {
    grid-template: 'portrait name' auto 'portrait facts' 1fr / auto minmax(0, 1fr);
    column-gap: 0.5em;
  }

  img {
    height: min(80cqh, 100cqw - 12.6em);
  }

  h3 {
    font-size: clamp(1em, 100cqh - 7.4em, 1.3em);
  }

  dl {
    align-self: start;
  }
}

/* So narrow that a long name needs any spare height, to keep below the number. */
@container person (7.6em <= width < 11em) and (height >= 11.6em) {
  .face:not(.single) {
    grid-template-rows: minmax(1.3em, 1fr) auto;
    column-gap: 0.15em;
    padding-inline: 0.3em;
  }

  img {
    height: 1.3em;
  }

  img,
  h3 {
    align-self: end;
  }

  /* That of the longest, so that every card's name is level. */
  dl {
    min-height: min(clamp(8.5em, 17em - 80cqw, 10.7em), 100cqh - 2.9em);
  }
}

/* A line for each fact. */
@container person (width >= 11em) and (height >= 10.2em) {
  .face {
    padding-inline: max(0.4em, 3cqw);
  }

  img {
    max-height: 27cqh;
  }

  dl {
    font-size: clamp(1em, min(5.6cqw, 6.4cqh), 2.4em);
    line-height: clamp(1.06em, 8.2cqh, 1.3em);
  }

  dl div:not(.turn),
  dl .turn {
    display: flex;
    white-space: nowrap;
  }

  dl div:not(:last-child) dd::after {
    content: none;
  }
}

/* And its label. */
@container person (width >= 14.6em) and (height >= 10.2em) {
  dt {
    display: block;
    flex: 0 0 3.6em;
  }
}

/* With room to spare beside those lines, which the portrait takes. */
@container person (width >= 19em) and (height >= 10.2em) and (aspect-ratio >= 1.35) {
  .face {
    grid-template: 'portrait name' auto 'portrait facts' 1fr / auto minmax(0, 1fr);
    column-gap: 2.5cqw;
    padding-inline: 2.5cqw 0;
  }

  img {
    height: calc(94cqw - max(14.4em, 93cqh));
    max-height: 80cqh;
  }

  h3 {
    font-size: clamp(1em, min(13.5cqh, 100cqh - 9.6em), 3em);
  }
}

/* So tall that the portrait can stand above them. */
@container person ((width >= 14.6em) and (aspect-ratio < 0.92)) or ((width >= 7.6em) and (height >= 14em) and (aspect-ratio < 0.75)) {
  .face,
  .face:not(.single) {
    grid-template: 'portrait' minmax(0, 1fr) 'name' auto 'facts' auto / minmax(0, 1fr);
    padding-block: 3cqw;
  }

  img {
    align-self: center;
    height: 100%;
    max-height: 76cqw;
  }

  h3 {
    text-align: center;
  }

  dl {
    width: 14.4em;
    max-width: 100%;
    margin-inline: auto;
  }
}

/* One fact leaves the room for a large portrait, whatever the card's shape. */
@container person (height >= 5.9em) {
  .face.single {
    grid-template: 'portrait' minmax(0, 1fr) 'name' auto 'facts' auto / minmax(0, 1fr);
  }

  .single img {
    align-self: center;
    height: 100%;
    max-height: 76cqw;
  }

  .single h3 {
    font-size: max(1em, min(8cqw, 11cqh));
    text-align: center;
  }
}
</style>
