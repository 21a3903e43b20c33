// For passes that write only stencil or depth.

out vec4 colour;

void main() {
    colour = vec4(0.0);
}
