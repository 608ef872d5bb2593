import { render } from "preact";
import "uplot/dist/uPlot.min.css";
import { App } from "./app";
import { start } from "./state/navigation";
import { warmUp } from "./warm-up";
import "./styles/base.css";
import "./styles/form.css";
import "./styles/map.css";
import "./styles/result.css";
import "./styles/views.css";

render(<App />, document.getElementById("app") ?? document.body);
void start();
void warmUp();
