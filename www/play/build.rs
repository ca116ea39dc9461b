fn main() {
    ui::build::run("../words".as_ref());
}
