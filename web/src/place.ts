/** Where this tab is: the screen on show, and the view that each screen was last in. */
import { prefer, preferences } from "./storage/preferences";
import type { Screen, View } from "./work";

/** The name of the place that lists the documents. It is no screen, since it has no work of its own. */
export const MY_WORK = "work";

let place: { screen: string; views: Record<string, string | undefined> } | undefined;

/** This tab's place. It starts where the last tab was, and after that no other tab moves it. */
function here() {
  const { screen, views } = preferences();
  return (place ??= { screen, views });
}

/** The name of the screen on show. */
export function screenOnShow(): string {
  return here().screen;
}

/** The view in which `screen` is shown. */
export function viewOf(screen: Screen): View {
  return screen.views.find(({ name }) => name === here().views[screen.name]) ?? screen.views[0];
}

/** Goes to the screen with this name, and to one of its views or else to the one that it was last in. */
export function goTo(screen: string, view = here().views[screen]): void {
  place = { screen, views: { ...here().views, [screen]: view } };
  prefer(place);
}
